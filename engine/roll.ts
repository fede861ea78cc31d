import { currentTurn } from './cup';
import { diceInCup, usualKeep } from './keeping';
import type { CommandOf, Face, Game, Roll } from './types';

/** Turns a roll of the on-screen dice into an ordinary entry. */
export function rolled(game: Game | undefined, roll: Roll, draw: () => Face): CommandOf<'roll-off' | 'throw'> {
  if (game?.now.phase === 'roll-off') return { type: 'roll-off', die: draw() };
  const turn = (game && currentTurn(game)) ?? { kept: [], thrown: [] };
  const { back, keep = usualKeep(turn, back) } = roll;
  return {
    type: 'throw',
    dice: Array.from({ length: diceInCup(turn, keep, back) }, draw),
    keep,
    ...(back && { back }),
  };
}
