import { sameDice, type Dice } from './dice';
import type { GameEvent } from './event';
import type { Game, Played } from './game';
import { SQUADRON } from './hand';
import type { Refusal } from './refusal';

export function humFor({ switches }: Game, dice: Dice): GameEvent[] {
  return switches.hum && sameDice(dice, SQUADRON) ? [{ type: 'hum' }] : [];
}

/** For a 6-3-3 that fell in a throw which nobody entered. */
export function humByHand(game: Game): Played | Refusal {
  return game.switches.hum ? { game, events: [{ type: 'hum' }] } : { code: 'no-hum' };
}
