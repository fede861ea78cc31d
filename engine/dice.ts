import type { Dice, Face, Faces } from './types';

export function highToLow(faces: Faces): Face[] {
  return [...faces].sort((a, b) => b - a);
}

export function isThree(faces: Faces): faces is Dice {
  return faces.length === 3;
}

export function toHand(faces: Faces): Dice {
  const sorted = highToLow(faces);
  if (!isThree(sorted)) throw new RangeError(`A hand has three dice, not ${faces.length}`);
  return sorted;
}

/** Dice as players say them: 641. */
export function digits(faces: Faces): string {
  return highToLow(faces).join('');
}

export function sameDice(a: Faces, b: Faces): boolean {
  return digits(a) === digits(b);
}

export function count(faces: Faces, face: Face): number {
  return faces.filter((each) => each === face).length;
}

export function ones(howMany: number): Face[] {
  return Array.from({ length: howMany }, () => 1);
}

export function sum(faces: Faces): number {
  return faces.reduce<number>((total, face) => total + face, 0);
}

/** Every distinct selection from `faces`, from none of them to all. */
export function selections(faces: Faces): Faces[] {
  const all = highToLow(faces).reduce<Faces[]>((found, face) => found.flatMap((some) => [some, [...some, face]]), [[]]);
  return [...new Map(all.map((some) => [digits(some), some])).values()];
}

export function facesAt(positions: readonly number[], thrown: Faces): Faces {
  return thrown.filter((_, at) => positions.includes(at));
}

export function positionsOf(faces: Faces, thrown: Faces): number[] {
  return thrown.flatMap((face, at) => (count(thrown.slice(0, at), face) < count(faces, face) ? [at] : []));
}

/** `faces` less those of `taken` that are among them. */
export function less(faces: Faces, taken: Faces): Face[] {
  return faces.filter((face, at) => count(faces.slice(0, at), face) >= count(taken, face));
}
