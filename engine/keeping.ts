import { count, ones, selections } from './dice';
import type { CommandOf, Faces, Refusal, Switches, Turn } from './types';

type OnTable = Pick<Turn, 'kept' | 'thrown'>;

function keepRefusal({ thrown }: OnTable, switches: Switches, keep: Faces): Refusal | null {
  if (keep.length === 0) return null;
  if (thrown.length === 0) return { code: 'cannot-keep', why: 'nothing-showing' };
  if (switches.keep === 'ones' && count(keep, 1) < keep.length) return { code: 'cannot-keep', why: 'only-ones' };
  if (keep.some((face) => count(keep, face) > count(thrown, face))) return { code: 'cannot-keep', why: 'not-thrown' };
  return keep.length === thrown.length ? { code: 'cannot-keep', why: 'all' } : null;
}

/** Every selection of the dice just thrown that may be set aside. */
export function allowedKeeps(turn: OnTable, switches: Switches): Faces[] {
  return selections(turn.thrown).filter((keep) => !keepRefusal(turn, switches, keep));
}

/** Keeps every 1 just thrown, but leaves at least one die to throw. */
export function usualKeep({ thrown }: OnTable): Faces {
  return ones(Math.min(count(thrown, 1), thrown.length - 1));
}

export function diceInCup({ kept }: OnTable, keep: Faces): number {
  return 3 - kept.length - keep.length;
}

export function keepForThrow(turn: OnTable, switches: Switches, move: CommandOf<'throw'>): Faces | Refusal {
  const impliedOnes = turn.thrown.length - move.dice.length;
  const keep = move.keep ?? ones(impliedOnes);
  const expected = diceInCup(turn, keep);
  return (
    keepRefusal(turn, switches, keep) ?? (move.dice.length === expected ? keep : { code: 'wrong-dice-count', expected })
  );
}

export function keepForCover(turn: OnTable, switches: Switches, move: CommandOf<'cover'>): Faces | Refusal {
  const keep = move.keep ?? ones(count(turn.thrown, 1));
  return keepRefusal(turn, switches, keep) ?? keep;
}
