import type { Sight } from '../protocol/camera';
import { cropOf } from './faces';
import type { Place } from './find';
import { CROP } from './networks';
import { longerSide, type Grey } from './picture';

/** The brightest part of a usable picture is brighter than this. */
const DARK = 0.16;
/** The least size of a die: in the camera's pixels, and as a share of the tray. */
const LEAST_PIXELS = 28;
const LEAST_SHARE = 0.042;
/** In a sharp crop, a pip's edge takes this share of the crop's contrast in one step. */
const SHARP = 0.24;

/** The value that `share` of them are below. */
function quantile(values: ArrayLike<number>, share: number): number {
  return Float32Array.from(values).sort()[Math.floor((values.length - 1) * share)] ?? 0;
}

export function isDark({ pixels }: Grey): boolean {
  return quantile(pixels, 0.998) < DARK;
}

function sharpness(picture: Grey, die: Place): number {
  const { pixels } = cropOf(picture, die);
  const steps = pixels.map((pixel, at) => Math.abs((pixels[at + CROP] ?? pixel) - pixel));
  return quantile(steps, 0.99) / (quantile(pixels, 0.99) - quantile(pixels, 0.01));
}

/** What is wrong with the dice in a picture of the tray, if anything. */
export function flawOf(picture: Grey, dice: readonly Place[]): Sight['flaw'] {
  if (dice.length === 0) return null;
  const usual = (measure: (die: Place) => number): number => quantile(dice.map(measure), 0.5);
  if (usual(({ size }) => size) < Math.max(LEAST_PIXELS, LEAST_SHARE * longerSide(picture))) return 'far';
  return usual((die) => sharpness(picture, die)) < SHARP ? 'blurred' : null;
}
