import { itemAt } from './list';
import type { Game, Key, Player, Refusal, Seat } from './types';

/** The bank is derived from the piles, so deckels can't be created or lost. */
export function bank({ switches, players }: Game): number {
  return players.reduce((left, player) => left - player.deckels, switches.deckels);
}

export function isFinalist(game: Game, player: Player): boolean {
  return game.stage === 'final' && player.legs > 0;
}

export function isIn(game: Game, player: Player): boolean {
  if (game.now.phase === 'over') return false;
  if (game.stage === 'final' && !isFinalist(game, player)) return false;
  return player.deckels > 0 || bank(game) > 0;
}

export function playersIn(game: Game): Player[] {
  return game.players.filter((player) => isIn(game, player));
}

/** The seat of a player who may have left the table. */
export function findSeat(game: Game, key: Key | null): Seat | null {
  return game.players.findIndex((player) => player.key === key) + 1 || null;
}

export function seatOf(game: Game, key: Key): Seat {
  const seat = findSeat(game, key);
  if (seat === null) throw new RangeError(`Player ${key} is not at the table`);
  return seat;
}

export function playerOf(game: Game, key: Key): Player {
  return itemAt(game.players, seatOf(game, key) - 1);
}

export function seated(game: Game, seat: Seat): Player | Refusal {
  return game.players[seat - 1] ?? { code: 'no-such-seat', seat };
}

export function withPlayer(game: Game, key: Key, change: Partial<Player>): Game {
  return { ...game, players: game.players.map((player) => (player.key === key ? { ...player, ...change } : player)) };
}

/** The first among equals. */
export function largestPile(players: readonly Player[]): Player {
  return players.reduce((largest, player) => (player.deckels > largest.deckels ? player : largest));
}
