import { FACES, type Faces } from '../types';

/**
 * Up to three dice as one number in base 4: how many there are, then how many show each face.
 * Adding two of these numbers combines their dice, so the search never sorts or copies arrays.
 */
export type PackedDice = number;

export function packDice(faces: Faces): PackedDice {
  return faces.reduce<PackedDice>((packed, face) => packed + 1 + (1 << (2 * face)), 0);
}

export function diceIn(packed: PackedDice): number {
  return packed % 4;
}

/** Added to a finished hand that did not fall in one throw. */
export const BUILT = 1 << 14;

export function unpackDice(packed: PackedDice): Faces {
  return FACES.flatMap((face) => Array.from({ length: (packed >> (2 * face)) % 4 }, () => face));
}
