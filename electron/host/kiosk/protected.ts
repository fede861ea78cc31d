import { isStart } from '../../../engine/command';
import { loserOf } from '../../../engine/leg';
import { isOver } from '../../../engine/outcome';
import type { Game } from '../../../engine/types';
import type { Step } from '../tables/table';

function lineUp({ players }: Game): string {
  return players.map(({ key, id }) => `${key} ${id}`).join();
}

/** Whether a command abandons a real game or changes a finished one. `justEnded` excuses an undo of the ending. */
export function needsPin({ before, command, advanced: { timeline, entry }, justEnded, times }: Step): boolean {
  const { latest, undone } = before;
  const next = timeline.latest;
  if (!latest) return false;
  const uncoversRealGame = command.type === 'undo' && next && !next.game.practice && !isOver(next.game);
  if (latest.game.practice && !uncoversRealGame) return false;
  const wasOver = isOver(latest.game);
  if (isStart(command)) return !wasOver;
  // Undoing a mistaken start needs no PIN, unless the game was played and then undone back to its start.
  if (command.type === 'undo' && isStart(entry.command)) return undone !== null;
  if (next?.startedAt !== latest.startedAt) return false;
  if (!wasOver) {
    // A reopened game keeps its players, or its loss could be passed to someone who never played.
    if (times?.endedAt && lineUp(next.game) !== lineUp(latest.game)) return true;
    return isOver(next.game) && loserOf(next.game) === null;
  }
  return entry.command.type === 'correct' || command.type === 'rename' || (!isOver(next.game) && !justEnded);
}
