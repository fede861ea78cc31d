import { hasMoreLetters, shorten } from '../ui/abridge';
import { emsWide } from '../ui/measure.svelte';
import type { Sizes } from './layout';

const LONGEST_WHOLE_NAME = 12;

/** Whether a name stays whole, its smallest font size, and the width it then needs. */
export function nameRoom(name: string, sizes: Sizes): { whole: boolean; least: number; width: number } {
  const whole = !hasMoreLetters(name, LONGEST_WHOLE_NAME);
  const least = whole ? sizes.leastName : sizes.leastText;
  return { whole, least, width: (emsWide(shorten(name, LONGEST_WHOLE_NAME)) + 0.4) * least };
}
