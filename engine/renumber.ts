import { seatFields } from './command';
import type { Move, Seat } from './types';

/** No table has this seat, so the rules refuse a move that names it. */
const GONE = 0;

/** `move` naming the same players after seats have shifted. `seats` gives each old seat's new number, if it has one. */
export function renumbered(move: Move, seats: readonly (Seat | null)[]): Move {
  const now = (seat: Seat): Seat => seats[seat - 1] ?? GONE;
  const bySeat = (numbers: readonly number[]): number[] =>
    numbers
      .map((number, at) => ({ number, seat: now(at + 1) }))
      .filter(({ seat }) => seat !== GONE)
      .sort((a, b) => a.seat - b.seat)
      .map(({ number }) => number);

  const changed = seatFields(move).flatMap(([field, value]) =>
    value ? [[field, typeof value === 'number' ? now(value) : bySeat(value)] as const] : [],
  );
  return { ...move, ...Object.fromEntries(changed) };
}
