import { count, ones, selections } from './dice';
import type { CommandOf, Faces, Refusal, Switches, Turn } from './types';

type OnTable = Pick<Turn, 'kept' | 'thrown'>;

function isAmong(some: Faces, all: Faces): boolean {
  return some.every((face) => count(some, face) <= count(all, face));
}

function backRefusal({ kept, thrown }: OnTable, { retake }: Switches, back: Faces): Refusal | null {
  if (back.length === 0) return null;
  if (!retake || thrown.length === 0) return { code: 'cannot-retake', why: retake ? 'not-now' : 'switched-off' };
  return isAmong(back, kept) ? null : { code: 'cannot-retake', why: 'not-kept' };
}

/** `keep` is set aside from the dice just thrown, and `back` returns to the cup from those set aside before. */
export function keepRefusal(turn: OnTable, switches: Switches, keep: Faces, back: Faces = []): Refusal | null {
  const { thrown } = turn;
  const refusal = backRefusal(turn, switches, back);
  if (refusal || keep.length === 0) return refusal;
  if (thrown.length === 0) return { code: 'cannot-keep', why: 'nothing-showing' };
  if (switches.keep === 'ones' && count(keep, 1) < keep.length) return { code: 'cannot-keep', why: 'only-ones' };
  if (!isAmong(keep, thrown)) return { code: 'cannot-keep', why: 'not-thrown' };
  return keep.length === thrown.length && back.length === 0 ? { code: 'cannot-keep', why: 'all' } : null;
}

/** Every selection of the dice just thrown that may be set aside. */
export function allowedKeeps(turn: OnTable, switches: Switches, back: Faces = []): Faces[] {
  return selections(turn.thrown).filter((keep) => !keepRefusal(turn, switches, keep, back));
}

/** Every selection of the dice set aside that may go back in the cup, the empty one first. */
export function allowedBacks(turn: OnTable, switches: Switches): Faces[] {
  return selections(turn.kept).filter((back) => !backRefusal(turn, switches, back));
}

/** Keeps every 1 just thrown, but leaves at least one die to throw. */
export function usualKeep({ thrown }: OnTable, back: Faces = []): Faces {
  return ones(Math.min(count(thrown, 1), thrown.length + back.length - 1));
}

/** What lies beside the cup for the next throw. */
export function setAside({ kept }: OnTable, keep: Faces, back: Faces = []): Faces {
  return [...kept.filter((face, at) => count(kept.slice(at + 1), face) >= count(back, face)), ...keep];
}

/** The dice marked to go back. Positions count on from the dice just thrown. */
export function backAt(positions: readonly number[], { kept, thrown }: OnTable): Faces {
  return kept.filter((_, at) => positions.includes(thrown.length + at));
}

export function diceInCup(turn: OnTable, keep: Faces, back?: Faces): number {
  return 3 - setAside(turn, keep, back).length;
}

export function keepForThrow(turn: OnTable, switches: Switches, move: CommandOf<'throw'>): Faces | Refusal {
  const { dice, back = [] } = move;
  const keep = move.keep ?? ones(turn.thrown.length + back.length - dice.length);
  const expected = diceInCup(turn, keep, back);
  return (
    keepRefusal(turn, switches, keep, back) ??
    (dice.length === expected ? keep : { code: 'wrong-dice-count', expected })
  );
}

export function keepForCover(turn: OnTable, switches: Switches, move: CommandOf<'cover'>): Faces | Refusal {
  const keep = move.keep ?? ones(count(turn.thrown, 1));
  return keepRefusal(turn, switches, keep, move.back) ?? keep;
}
