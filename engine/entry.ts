import { isStart, seatFields, traitsOf } from './command';
import { atTheCup } from './cup';
import { loserOf } from './leg';
import { playerOf } from './players';
import type { Entry, EntryView, Game, Move, Played, Player, Start, Unlinked } from './types';

export function unlinked({ rev, command, player, game, events, startedAt, mark, reversal }: Entry): Unlinked {
  return { rev, command, player, game, events, startedAt, ...(mark && { mark }), ...(reversal && { reversal }) };
}

export function entryView({ rev, command, player, mark }: Unlinked): EntryView {
  return { rev, command, name: player?.name ?? null, ...(mark && { mark }) };
}

function actedFor(before: Game | undefined, command: Start | Move, after: Game): Player | null {
  const { actsFor } = traitsOf(command);
  if (!before || actsFor === 'nobody') return null;
  if (actsFor === 'newcomer') return playerOf(after, before.nextKey);
  if (actsFor === 'seat')
    return (command.type === 'rename' ? after : before).players[Number(seatFields(command)[0]?.[1]) - 1] ?? null;
  const key = actsFor === 'loser' ? loserOf(before) : atTheCup(before);
  return key === null ? null : playerOf(before, key);
}

export function entryAfter(earlier: Entry | null, rev: number, command: Start | Move, { game, events }: Played): Entry {
  const startedAt = earlier && !isStart(command) ? earlier.startedAt : rev;
  return { rev, command, player: actedFor(earlier?.game, command, game), game, events, startedAt, earlier };
}

/** The entries of one game up to `last`, oldest first, without undone ones. */
export function entriesUpTo(last: Entry): Entry[] {
  const entries: Entry[] = [];
  for (let entry: Entry | null = last; entry?.startedAt === last.startedAt; entry = entry.earlier) entries.push(entry);
  return entries.reverse();
}

/** An entry that can be replayed or corrected: anything but a game's start or a correction. */
export interface MoveEntry extends Entry {
  readonly command: Move;
  readonly earlier: Entry;
}

export function isMoveEntry(entry: Entry): entry is MoveEntry {
  return entry.command.type !== 'correct' && !isStart(entry.command);
}

/** The round that an entry was made in: 0 for the roll-off, and the last one once the game is over. */
export function roundOf(entry: MoveEntry): number {
  const { game } = entry.earlier;
  if (game.now.phase === 'roll-off' && !settlesRound(entry)) return 0;
  return game.roundsPlayed + (game.now.phase === 'over' ? 0 : 1);
}

export function settlesRound({ game, earlier }: MoveEntry): boolean {
  return game.roundsPlayed > earlier.game.roundsPlayed;
}
