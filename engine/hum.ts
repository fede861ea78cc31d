import { sameDice } from './dice';
import { SQUADRON } from './hand';
import type { Dice, Game, GameEvent, Played, Refusal } from './types';

export function humFor({ switches }: Game, dice: Dice): GameEvent[] {
  return switches.hum && sameDice(dice, SQUADRON) ? [{ type: 'hum' }] : [];
}

/** For a 6-3-3 in a throw that was not entered. */
export function humByHand(game: Game): Played | Refusal {
  return game.switches.hum ? { game, events: [{ type: 'hum' }] } : { code: 'no-hum' };
}
