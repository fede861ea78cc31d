import { getContrast, lighten, toHex } from 'color2k';

export const USUAL_ACCENT = '#ffc83d';

/** The lightest ground that accented text stands on. */
const LIGHTEST_GROUND = '#22402f';
const LEAST_CONTRAST = 7.05;

/** The venue's colour, lightened just enough to read from across a room. */
export function readableAccent(colour: string): string {
  let accent = colour;
  while (getContrast(accent, LIGHTEST_GROUND) < LEAST_CONTRAST) accent = toHex(lighten(accent, 0.02));
  return accent;
}
