import { isStart, type Command, type Move, type Start } from './command';
import { atTheCup } from './cup';
import type { GameEvent } from './event';
import type { Game, Identify, Played, Player } from './game';
import { play } from './play';
import { playerOf } from './players';
import { isRefusal, type Refusal } from './refusal';

/** A command that was accepted, and the game as it left it. */
export interface Entry extends Played {
  readonly rev: number;
  readonly command: Start | Move;
  /** The player it acted for, as he was then. */
  readonly player: Player | null;
  /** The `rev` that started its game. */
  readonly startedAt: number;
  readonly earlier: Entry | null;
}

interface Undone {
  readonly entry: Entry;
  readonly next: Undone | null;
}

/** One table's past, across its games. Entries are linked, so a step costs the same however long the night. */
export interface Timeline {
  readonly rev: number;
  readonly latest: Entry | null;
  readonly undone: Undone | null;
}

export interface Advanced {
  readonly timeline: Timeline;
  /** The entry that was made, taken back or restored. */
  readonly entry: Entry;
  readonly events: readonly GameEvent[];
}

export const UNUSED: Timeline = { rev: 0, latest: null, undone: null };

function actedFor(before: Game | undefined, command: Start | Move, after: Game): Player | null {
  if (!before || isStart(command) || command.type === 'play-off' || command.type === 'hum') return null;
  if (command.type === 'join') return playerOf(after, before.nextKey);
  if (command.type === 'result') return before.players[command.loser - 1] ?? null;
  if ('seat' in command) return before.players[command.seat - 1] ?? null;
  const key = atTheCup(before);
  return key === null ? null : playerOf(before, key);
}

/** Adds a command that has already been played. */
export function append({ rev: last, latest }: Timeline, command: Start | Move, { game, events }: Played): Advanced {
  const rev = last + 1;
  const startedAt = latest && !isStart(command) ? latest.startedAt : rev;
  const player = actedFor(latest?.game, command, game);
  const entry: Entry = { rev, command, player, game, events, startedAt, earlier: latest };
  return { timeline: { rev, latest: entry, undone: null }, entry, events };
}

function undo({ rev, latest, undone }: Timeline): Advanced | Refusal {
  if (!latest) return { code: 'nothing-to-undo' };
  const timeline = { rev: rev + 1, latest: latest.earlier, undone: { entry: latest, next: undone } };
  return { timeline, entry: latest, events: [] };
}

function redo({ rev, undone }: Timeline): Advanced | Refusal {
  if (!undone) return { code: 'nothing-to-redo' };
  return { timeline: { rev: rev + 1, latest: undone.entry, undone: undone.next }, entry: undone.entry, events: [] };
}

/** `play`, with a memory: it counts `rev`, and knows undo and redo. */
export function advance(timeline: Timeline, command: Command, identify?: Identify): Advanced | Refusal {
  if (command.type === 'undo') return undo(timeline);
  if (command.type === 'redo') return redo(timeline);
  const played = play(timeline.latest?.game ?? null, command, identify);
  return isRefusal(played) ? played : append(timeline, command, played);
}

/** The entries of one game that stand, up to `last`, oldest first. */
export function entriesUpTo(last: Entry): Entry[] {
  const entries: Entry[] = [];
  for (let entry: Entry | null = last; entry?.startedAt === last.startedAt; entry = entry.earlier) entries.push(entry);
  return entries.reverse();
}
