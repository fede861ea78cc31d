import type { Move, Seat } from './command';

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

  if (move.type === 'result')
    return { ...move, loser: now(move.loser), ...(move.winner && { winner: now(move.winner) }) };
  if (move.type === 'adjust') {
    const { deckels, legs, starter } = move;
    return {
      ...move,
      ...(deckels && { deckels: bySeat(deckels) }),
      ...(legs && { legs: bySeat(legs) }),
      ...(starter && { starter: now(starter) }),
    };
  }
  return move.type !== 'join' && 'seat' in move && move.seat ? { ...move, seat: now(move.seat) } : move;
}
