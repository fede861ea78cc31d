import { isStart } from './command';
import { correct } from './correction';
import { entryAfter, unlinked } from './entry';
import { play } from './play';
import { isRefusal } from './refusal';
import { replayed, takenBack } from './reversal';
import type { Command, Entry, GameEvent, Identify, Move, Played, Refusal, Start, Unlinked } from './types';

interface Undone {
  /** Unlinked to save memory: otherwise each undone correction would keep a copy of the game. */
  readonly entry: Unlinked;
  readonly next: Undone | null;
}

/** One table's history across its games. Entries form a linked list, so adding one takes constant time. */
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

function withEntry(entry: Entry): Advanced {
  return { timeline: { rev: entry.rev, latest: entry, undone: null }, entry, events: entry.events };
}

export function append({ rev, latest }: Timeline, command: Start | Move, played: Played): Advanced {
  return withEntry(entryAfter(latest, rev + 1, command, played));
}

function undo({ rev, latest, undone }: Timeline): Advanced | Refusal {
  if (!latest) return { code: 'nothing-to-undo' };
  const timeline = { rev: rev + 1, latest: takenBack(latest), undone: { entry: unlinked(latest), next: undone } };
  return { timeline, entry: latest, events: [] };
}

function restored(latest: Entry | null, old: Unlinked): Entry | Refusal {
  const { rev, command, player } = old;
  if (!latest || isStart(command)) return { ...old, earlier: latest };
  return command.type === 'correct'
    ? correct(latest, rev, command, (name) => player?.id ?? name)
    : replayed(latest, old);
}

function redo({ rev, latest, undone }: Timeline): Advanced | Refusal {
  if (!undone) return { code: 'nothing-to-redo' };
  const entry = restored(latest, undone.entry);
  return isRefusal(entry)
    ? entry
    : { timeline: { rev: rev + 1, latest: entry, undone: undone.next }, entry, events: [] };
}

/** Like `play`, but also counts `rev` and handles undo, redo and corrections. */
export function advance(timeline: Timeline, command: Command, identify?: Identify): Advanced | Refusal {
  if (command.type === 'undo') return undo(timeline);
  if (command.type === 'redo') return redo(timeline);
  if (command.type === 'correct') {
    const entry = correct(timeline.latest, timeline.rev + 1, command, identify);
    return isRefusal(entry) ? entry : withEntry(entry);
  }
  const played = play(timeline.latest?.game ?? null, command, identify);
  return isRefusal(played) ? played : append(timeline, command, played);
}
