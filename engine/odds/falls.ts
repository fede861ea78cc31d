import { count, ones } from '../dice';
import { itemAt } from '../list';
import { onesByTurning } from '../turn';
import { FACES, type Faces, type Switches } from '../types';
import { packDice, type PackedDice } from './packed-dice';

/** One result of a throw, ignoring the order of the dice. */
export interface Fall {
  readonly faces: Faces;
  readonly packed: PackedDice;
  /** The orders in which these faces can come up: 6 for 641, 1 for 666. */
  readonly ways: number;
  /** What turning its sixes sets aside; null with fewer than two. */
  readonly turned: PackedDice | null;
  /** The selections that may be set aside, for each value of the `keep` switch. */
  readonly keeps: Readonly<Record<Switches['keep'], readonly PackedDice[]>>;
}

const FACTORIALS = [1, 1, 2, 6];

function waysOf(faces: Faces): number {
  const mostAlike = faces.length - new Set(faces).size + 1;
  return itemAt(FACTORIALS, faces.length) / itemAt(FACTORIALS, mostAlike);
}

/** A faster equivalent of `allowedKeeps`, which would use up most of the time budget for the odds. */
export function keepsFrom(faces: Faces): PackedDice[] {
  const keeps = new Set([0]);
  for (const face of faces) for (const keep of [...keeps]) keeps.add(keep + packDice([face]));
  return [...keeps];
}

export function fallOf(faces: Faces): Fall {
  const packed = packDice(faces);
  const shortOfAll = (keep: PackedDice): boolean => keep !== packed;
  return {
    faces,
    packed,
    ways: waysOf(faces),
    turned: count(faces, 6) >= 2 ? packDice(onesByTurning(faces)) : null,
    keeps: { any: keepsFrom(faces).filter(shortOfAll), ones: keepsFrom(ones(count(faces, 1))).filter(shortOfAll) },
  };
}

function facesOf(dice: number): Faces[] {
  if (dice === 0) return [[]];
  return facesOf(dice - 1).flatMap((higher) => FACES.slice(0, higher.at(-1)).map((face) => [...higher, face]));
}

const FALLS = [1, 2, 3].map((dice) => facesOf(dice).map(fallOf));

/** Everything that one, two or three dice can show. */
export function fallsOf(dice: number): readonly Fall[] {
  return itemAt(FALLS, dice - 1);
}
