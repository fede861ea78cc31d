import { isStart } from '../../../../engine/command';
import { isRefusal } from '../../../../engine/refusal';
import { startGame } from '../../../../engine/start';
import { advance, append, UNUSED, type Timeline } from '../../../../engine/timeline';
import { JournalDamage } from '../../journal/rows';
import type { GameHead } from './format';
import type { StoredGame } from './read';

interface Game extends Pick<StoredGame, 'lines'> {
  readonly journal: { readonly head: GameHead };
}

export function startedAt({ lines }: Game): number {
  return lines[0]?.rev ?? 0;
}

/** False for a game whose very start has been undone. */
export function stands({ lines }: Game): boolean {
  return lines.filter((line) => line.command.type === 'undo').length * 2 < lines.length;
}

/** Replays games of one table. Undo and redo cross between games, so their lines are merged by `rev`. */
export function replay(games: readonly Game[]): Timeline {
  const lines = games
    .flatMap((game) => game.lines.map((line) => ({ game, line })))
    .sort((a, b) => a.line.rev - b.line.rev);
  return lines.reduce((timeline, { game, line: { rev, command, player, place } }) => {
    const before = { ...timeline, rev: rev - 1 };
    const advanced = isStart(command)
      ? append(before, command, startGame(game.journal.head))
      : advance(before, command, (name) => player ?? name);
    if (isRefusal(advanced) || advanced.entry.startedAt !== startedAt(game)) throw new JournalDamage(place);
    return advanced.timeline;
  }, UNUSED);
}
