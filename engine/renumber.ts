import { seatFields } from './command';
import type { Move, Seat } from './types';

/** No table has this seat, so the rules refuse a move that names it. */
const GONE = 0;

/** Updates the seats in `move` after players have shifted. `seats` maps each old seat to its new one, or null. */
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
