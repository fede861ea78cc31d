import { darken, getContrast, lighten, mix, toHex } from 'color2k';

export const USUAL_ACCENT = '#ffc83d';

const CREAM = '#f7efdc';
/** The lightest background that accent-coloured text appears on. */
const LIGHTEST_GROUND = '#22402f';
const LEAST_CONTRAST = 7.05;
const STEP = 0.02;
/** Lightened further than this, a colour becomes another one: red turns pink. */
const MOST_STEPS = 6;

/** The colour for accented text: the venue's own, lightened a little if need be, or cream if it is too dark for that. */
export function readableAccent(colour: string): string {
  let accent = colour;
  for (let steps = 0; getContrast(accent, LIGHTEST_GROUND) < LEAST_CONTRAST; steps++) {
    if (steps === MOST_STEPS) return CREAM;
    accent = toHex(lighten(accent, STEP));
  }
  return accent;
}

/** The venue's colour as a background, and the ink to write on it. Only a mid-tone, on which no ink reads, is adjusted. */
export function plateOf(colour: string): { readonly fill: string; readonly ink: string } {
  // White wins a close call, since darkening keeps a colour's character better.
  const dark = getContrast(colour, '#ffffff') * 1.5 > getContrast(colour, '#000000');
  const ink = dark ? '#ffffff' : '#000000';
  let fill = colour;
  while (getContrast(fill, ink) < LEAST_CONTRAST) fill = toHex((dark ? darken : lighten)(fill, STEP));
  return { fill, ink };
}

/** A highlighted line's background: `--night` mixed with a little of the accent. */
export function tintOf(accent: string): string {
  return toHex(mix('#08140e', accent, 0.13));
}
