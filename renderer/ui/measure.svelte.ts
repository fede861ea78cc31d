const MOST_REMEMBERED = 200;

const ruler = document.createElement('canvas').getContext('2d');
// eslint-disable-next-line svelte/prefer-svelte-reactivity -- Nothing is drawn from the cache itself.
const widths = new Map<string, number>();

// A font's other alphabets load on first use, which changes the measured widths.
let fontsLoaded = $state(0);
document.fonts.addEventListener('loadingdone', () => {
  widths.clear();
  fontsLoaded++;
});

/** The width of bold text, in ems. */
export function emsWide(text: string, _again = fontsLoaded): number {
  if (!ruler) return text.length / 2;
  if (widths.size === MOST_REMEMBERED) widths.clear();
  // Reading the font forces a style recalculation of the whole page, so do it rarely.
  if (widths.size === 0) ruler.font = `700 100px ${getComputedStyle(document.documentElement).fontFamily}`;
  const width = widths.get(text) ?? ruler.measureText(text).width / 100;
  widths.set(text, width);
  return width;
}
