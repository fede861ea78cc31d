import { getContrast, lighten, mix, toHex } from 'color2k';

export const USUAL_ACCENT = '#ffc83d';

/** The lightest background that accent-coloured text appears on. */
const LIGHTEST_GROUND = '#22402f';
const LEAST_CONTRAST = 7.05;

/** The venue's colour, lightened just enough to read from across a room. */
export function readableAccent(colour: string): string {
  let accent = colour;
  while (getContrast(accent, LIGHTEST_GROUND) < LEAST_CONTRAST) accent = toHex(lighten(accent, 0.02));
  return accent;
}

/** The background of the current player's seat: `--night` mixed with a little of the accent. */
export function tintOf(accent: string): string {
  return toHex(mix('#08140e', accent, 0.13));
}
