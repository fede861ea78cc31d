import { isMove } from './command';
import { isMoveEntry, unlinked } from './entry';
import { findSeat } from './players';
import { playOn } from './refit';
import { isRefusal } from './refusal';
import { renumbered } from './renumber';
import type { Entry, Game, Move, Player, Reversal, Seat, Unlinked } from './types';

function entriesFrom(rev: number, last: Entry | null): Entry[] {
  const entries: Entry[] = [];
  for (let entry = last; entry && entry.rev >= rev; entry = entry.earlier) entries.push(entry);
  return entries.reverse();
}

/** Renumbers `move` for another seating, so that shifted seats don't make every entry count as changed. */
function reseated(move: Move, from: Game, to: Game): Move {
  const seatOf = ({ id, key }: Player): Seat | null =>
    to.players.findIndex((player) => player.id === id) + 1 || findSeat(to, key);
  return renumbered(move, from.players.map(seatOf));
}

/** Whether `old` can be rebuilt from `fresh` alone. */
function follows(old: Entry, fresh: Entry): boolean {
  if (!isMoveEntry(old) || !isMoveEntry(fresh) || old.mark !== fresh.mark) return false;
  if ('name' in old.command && old.player?.id !== fresh.player?.id) return false;
  const move = reseated(fresh.command, fresh.earlier.game, old.earlier.game);
  return move === old.command || JSON.stringify(move) === JSON.stringify(old.command);
}

/** What is needed to restore `before` from `after`. They are identical up to the entry at rev `replaces`. */
export function reversalOf(replaces: number, before: Entry, after: Entry): Reversal {
  const [olds, freshes] = [entriesFrom(replaces, before), entriesFrom(replaces, after)];
  const changed = new Set<number>();
  for (let oldAt = 0, freshAt = 0; oldAt < olds.length || freshAt < freshes.length;) {
    const [old, fresh] = [olds[oldAt], freshes[freshAt]];
    const rev = Math.min(old?.rev ?? Infinity, fresh?.rev ?? Infinity);
    if (old?.rev !== rev || fresh?.rev !== rev || !follows(old, fresh)) changed.add(rev);
    if (old?.rev === rev) oldAt++;
    if (fresh?.rev === rev) freshAt++;
  }
  return { from: replaces, changed: [...changed], were: olds.filter(({ rev }) => changed.has(rev)).map(unlinked) };
}

/** Replays an entry. The game at `earlier` must be in the state that the entry was first made in. */
export function replayed(earlier: Entry, old: Unlinked, command = old.command): Entry {
  // A correction needs no replay: the entries before it already include its changes.
  if (!isMove(command)) return { ...old, game: earlier.game, earlier };
  const entry = playOn(earlier, old.rev, command, (name) => old.player?.id ?? name);
  if (isRefusal(entry)) throw new RangeError(`The entry at rev ${old.rev} can’t be made again: ${entry.code}`);
  return old.mark ? { ...entry, mark: old.mark } : entry;
}

/** The latest entry once `entry` is taken back. */
export function takenBack(entry: Entry): Entry | null {
  if (!entry.reversal) return entry.earlier;
  const { from, changed, were } = entry.reversal;
  const revs = new Set(changed);
  const standing = entriesFrom(from, entry).filter(isMoveEntry);
  const steps = [
    ...standing.filter(({ rev }) => !revs.has(rev)).map((old) => ({ old, kept: old })),
    ...were.map((old) => ({ old, kept: null })),
  ].sort((a, b) => a.old.rev - b.old.rev);
  let last = (standing[0] ?? entry).earlier;
  for (const { old, kept } of steps)
    last &&= replayed(last, old, kept ? reseated(kept.command, kept.earlier.game, last.game) : old.command);
  return last;
}
