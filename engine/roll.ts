import { currentTurn } from './cup';
import { diceInCup, usualKeep } from './keeping';
import type { CommandOf, Face, Game, Roll } from './types';

/** What a throw of on-screen dice comes to: an ordinary entry, with its dice from `draw`. */
export function rolled(game: Game | undefined, roll: Roll, draw: () => Face): CommandOf<'roll-off' | 'throw'> {
  if (game?.now.phase === 'roll-off') return { type: 'roll-off', die: draw() };
  const turn = (game && currentTurn(game)) ?? { kept: [], thrown: [] };
  const keep = roll.keep ?? usualKeep(turn);
  return { type: 'throw', dice: Array.from({ length: diceInCup(turn, keep) }, draw), keep };
}
