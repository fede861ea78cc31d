const MOST_REMEMBERED = 1000;

const ruler = document.createElement('canvas').getContext('2d');
// eslint-disable-next-line svelte/prefer-svelte-reactivity -- Nothing is drawn from the cache itself.
const widths = new Map<string, number>();
let fontIsSet = false;

// A font's other alphabets load on first use, which changes the measured widths.
let fontsLoaded = $state(0);
document.fonts.addEventListener('loadingdone', () => {
  widths.clear();
  fontIsSet = false;
  fontsLoaded++;
});

function wordWidth(word: string): number {
  if (!ruler) return word.length / 2;
  if (widths.size === MOST_REMEMBERED) widths.clear();
  // The board's own face, whatever the page around it uses.
  if (!fontIsSet) ruler.font = "700 100px 'Barlow Condensed', 'Fira Sans Extra Condensed', sans-serif";
  fontIsSet = true;
  const width = widths.get(word) ?? ruler.measureText(word).width / 100;
  widths.set(word, width);
  return width;
}

/** The width of bold text, in ems. It is measured by the word, since sentences are new but their words seldom are. */
export function emsWide(text: string, _again = fontsLoaded): number {
  const words = text.split(' ');
  return words.reduce((width, word) => width + wordWidth(word), (words.length - 1) * wordWidth(' '));
}
