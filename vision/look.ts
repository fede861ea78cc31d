import { highToLow } from '../engine/dice';
import type { Faces } from '../engine/types';
import { judge, type Judged } from './faces';
import { findAt, merged, type Place } from './find';
import type { Networks } from './networks';
import { distance, longerSide, type Grey } from './picture';

export interface FoundDie extends Judged {
  readonly sure: boolean;
}

export interface Look {
  readonly dice: readonly FoundDie[];
  /** Something was seen that may or may not be one more die. */
  readonly doubtful: boolean;
}

/** The sizes at which a picture is searched. A tray fills the camera's box, but dice in a photo may be any size. */
export const TRAY_SIDES = [384, 192, 96];
const PHOTO_SIDES = [768, ...TRAY_SIDES, 48];

/** Each place takes time to read, so a picture with more is given up as doubtful. */
const MOST_PLACES = 60;
const SURE_FACE = 0.9;
const SURE_PLACE = 0.55;

/** A die that the picture's edge cuts may have pips beyond it. */
function isWhole({ x, y, size }: Place, { width, height }: Grey): boolean {
  return Math.min(x, y, width - x, height - y) > 0.3 * size;
}

/** Both networks have a say. A place is dropped only if neither believes in it. */
function isNothing({ score, noDie }: Judged): boolean {
  return noDie > score + 0.25;
}

/** Dice that lie together are of much the same size, so a faint find of quite another size is something else. */
function withoutOddSizes(all: readonly Judged[]): readonly Judged[] {
  const isPlain = ({ score, noDie }: Judged): boolean => score * (1 - noDie) > 0.65;
  const sizes = all.filter((each) => isPlain(each) && each.certainty > SURE_FACE).map(({ size }) => size);
  const [least, most] = [Math.min(...sizes) / 1.9, Math.max(...sizes) * 1.9];
  return sizes.length === 0 ? all : all.filter((each) => isPlain(each) || (each.size > least && each.size < most));
}

/** A pip can look like a small die, and a cluster like a large one. Of two in one spot, the likelier stays. */
function withoutOverlaps(all: readonly Judged[]): Judged[] {
  const kept: Judged[] = [];
  for (const die of [...all].sort((a, b) => b.score * b.certainty - a.score * a.certainty))
    if (kept.every((other) => distance(die, other) > 0.4 * Math.max(die.size, other.size))) kept.push(die);
  return kept;
}

export async function look({ finder, reader }: Networks, picture: Grey, sides: readonly number[]): Promise<Look> {
  const found: Place[] = [];
  for (const side of sides) found.push(...(await findAt(finder, picture, side)));
  const places = merged(found);
  const judged: Judged[] = [];
  for (const place of places.slice(0, MOST_PLACES)) judged.push(await judge(reader, picture, place));

  const seen = withoutOverlaps(withoutOddSizes(judged.filter((each) => !isNothing(each))));
  const dice = seen
    .filter(({ noDie }) => noDie < 0.5)
    .map((die) => ({ ...die, sure: die.certainty > SURE_FACE && die.score > SURE_PLACE && isWhole(die, picture) }));
  return { dice, doubtful: dice.length < seen.length || places.length > MOST_PLACES };
}

/** Every top face in a photo, high to low, or null if any is in doubt. */
export async function readPhoto(networks: Networks, photo: Grey): Promise<Faces | null> {
  const sides = PHOTO_SIDES.filter((side) => side <= Math.max(2 * longerSide(photo), 96));
  const { dice, doubtful } = await look(networks, photo, sides);
  return doubtful || dice.some(({ sure }) => !sure) ? null : highToLow(dice.map(({ face }) => face));
}
