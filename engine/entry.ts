import { isStart, type Correction, type Move, type Start } from './command';
import { atTheCup } from './cup';
import type { Game, Played, Player } from './game';
import { loserOf } from './leg';
import { playerOf } from './players';

/** A command that was accepted, and the game as it left it. */
export interface Entry extends Played {
  readonly rev: number;
  readonly command: Start | Move | Correction;
  /** The player it acted for, as he was then. */
  readonly player: Player | null;
  /** The `rev` that started its game. */
  readonly startedAt: number;
  readonly earlier: Entry | null;
  /** `corrected` stands in for what was first entered; `implied` was added by a correction, so that the rest would fit. */
  readonly mark?: 'corrected' | 'implied';
  /** For a correction: what it takes to undo it. */
  readonly reversal?: Reversal;
}

/** An entry that does not keep those before it in memory. */
export type Unlinked = Omit<Entry, 'earlier'>;

/** Only what a correction changed. The entries that it merely played again are played once more to undo it. */
export interface Reversal {
  /** The `rev` of the corrected entry. */
  readonly from: number;
  /** Each `rev` at which an entry was replaced, dropped or implied, and the entries that stood at those before. */
  readonly changed: readonly number[];
  readonly were: readonly Unlinked[];
}

export function unlinked({ rev, command, player, game, events, startedAt, mark, reversal }: Entry): Unlinked {
  return { rev, command, player, game, events, startedAt, ...(mark && { mark }), ...(reversal && { reversal }) };
}

/** Enough of an entry to say what it was. */
export interface EntryView extends Pick<Entry, 'rev' | 'command' | 'mark'> {
  /** The player it acted for. */
  readonly name: string | null;
}

export function entryView({ rev, command, player, mark }: Unlinked): EntryView {
  return { rev, command, name: player?.name ?? null, ...(mark && { mark }) };
}

function actedFor(before: Game | undefined, command: Start | Move, after: Game): Player | null {
  if (!before || isStart(command) || ['play-off', 'hum', 'adjust'].includes(command.type)) return null;
  if (command.type === 'join') return playerOf(after, before.nextKey);
  if (command.type === 'result') return before.players[command.loser - 1] ?? null;
  if ('seat' in command) return (command.type === 'rename' ? after : before).players[(command.seat ?? 0) - 1] ?? null;
  const key = command.type === 'bought' ? loserOf(before) : atTheCup(before);
  return key === null ? null : playerOf(before, key);
}

/** The entry for a command that has just been played on `earlier`'s game. */
export function entryAfter(earlier: Entry | null, rev: number, command: Start | Move, { game, events }: Played): Entry {
  const startedAt = earlier && !isStart(command) ? earlier.startedAt : rev;
  return { rev, command, player: actedFor(earlier?.game, command, game), game, events, startedAt, earlier };
}

/** The entries of one game that stand, up to `last`, oldest first. */
export function entriesUpTo(last: Entry): Entry[] {
  const entries: Entry[] = [];
  for (let entry: Entry | null = last; entry?.startedAt === last.startedAt; entry = entry.earlier) entries.push(entry);
  return entries.reverse();
}

/** An entry that can be played again or corrected: any but a game's start and corrections themselves. */
export interface MoveEntry extends Entry {
  readonly command: Move;
  readonly earlier: Entry;
}

export function isMoveEntry(entry: Entry): entry is MoveEntry {
  return entry.command.type !== 'correct' && !isStart(entry.command);
}

/** The round that an entry was made in: 0 for the roll-off, and the last one once the game is over. */
export function roundOf({ earlier: { game } }: MoveEntry): number {
  if (game.now.phase === 'roll-off') return 0;
  return game.roundsPlayed + (game.now.phase === 'over' ? 0 : 1);
}

export function settlesRound({ game, earlier }: MoveEntry): boolean {
  return game.roundsPlayed > earlier.game.roundsPlayed;
}
