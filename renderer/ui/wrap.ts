import { emsWide } from './measure.svelte';

/** How many lines the words take in a box `ems` wide. A word wider than the box is broken. */
export function linesOf(words: readonly string[], ems: number): number {
  const space = emsWide(' ');
  let [lines, used] = [1, -space];
  for (const word of words) {
    const width = emsWide(word);
    if (used > 0 && used + space + width > ems) [lines, used] = [lines + 1, -space];
    used += space + width;
    for (; used > ems && ems > 0; used -= ems) lines++;
  }
  return lines;
}
