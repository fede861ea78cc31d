const ruler = document.createElement('canvas').getContext('2d');

// A font's other alphabets load on first use, and change the widths when they do.
let fontsLoaded = $state(0);
document.fonts.addEventListener('loadingdone', () => fontsLoaded++);

/** The width of bold text, in ems. */
export function emsWide(text: string, _again = fontsLoaded): number {
  if (!ruler) return text.length / 2;
  ruler.font = `700 100px ${getComputedStyle(document.documentElement).fontFamily}`;
  return ruler.measureText(text).width / 100;
}
