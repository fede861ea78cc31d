import type { House } from './types';

export const MOST_FRIENDS = 5;

/** Shortens any rules to about two minutes, and leaves out what a first game needn't explain. */
export function shortGame(house: House, players: number): House {
  return {
    ...house,
    // More players make a round longer.
    deckels: Math.round(18 / players),
    legs: 1,
    maxPlayers: MOST_FRIENDS + 1,
    cover: false,
    lateTurn: false,
    playOff: false,
    julieTriple: 0,
    hum: false,
  };
}
