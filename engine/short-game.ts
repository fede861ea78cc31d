import type { Game, House } from './types';

export const MOST_FRIENDS = 5;

/** Leaves out what a first game needn't explain. */
const SHORT = {
  legs: 1,
  maxPlayers: MOST_FRIENDS + 1,
  cover: false,
  lateTurn: false,
  playOff: false,
  julieTriple: 0,
  hum: false,
  built: 'counts',
  retake: false,
} as const satisfies House;

/** Shortens any rules to about two minutes. More players make a round longer, so they get fewer deckels. */
export function shortGame(house: House, players: number): House {
  return { ...house, ...SHORT, deckels: Math.max(4, Math.round(18 / players)) };
}

/** A stranger's game, as against a regular's practice under the full rules. */
export function isWalkUpGame({ practice, house }: Pick<Game, 'practice' | 'house'>): boolean {
  return practice === true && Object.entries(SHORT).every(([name, value]) => house[name as keyof House] === value);
}
