import { range } from '../../engine/list';

const CUT = '…';
/** A name that is cut in the middle keeps at least this many of its first letters. */
const LEAST_HEAD = 3;

let segmenter: Intl.Segmenter | undefined;

export function lettersOf(text: string): string[] {
  segmenter ??= new Intl.Segmenter();
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

/** Whether someone who reads these parts, with something left out between them, could take them for `name`. */
function couldBe([head = '', middle, tail]: readonly string[], name: string): boolean {
  if (!name.startsWith(head)) return false;
  const rest = name.slice(head.length);
  return middle === undefined || (tail === undefined ? rest.endsWith(middle) : rest.includes(middle));
}

/** Ways to leave out a part of the middle, those that resume at a word first. Each is a list of the parts that stay. */
function* middleCuts(letters: readonly string[]): Generator<string[]> {
  const part = (from: number, to?: number): string => letters.slice(from, to).join('').trim();
  const places = range(LEAST_HEAD + 1, letters.length - 1);
  const words = places.filter((at) => /[\s-]/.test(letters[at - 1] ?? '')).reverse();
  for (const from of [...words, ...places]) {
    for (let head = from - 1; head >= LEAST_HEAD; head--) yield [part(0, head).replace(/\s\S$/, ''), part(from)];
    for (let to = letters.length - 1; to > from; to--) yield [part(0, LEAST_HEAD), part(from, to), ''];
  }
}

/**
 * A name that is too long, cut so that it can't be taken for any of `others`: "Maximilian…Merwe". Where no cut
 * would do, it gets a number. Null where cutting its end is enough.
 */
export function toldApart(name: string, others: readonly string[], fits: (text: string) => boolean): string | null {
  const letters = lettersOf(name);
  const starts = range(1, letters.length).map((length) => letters.slice(0, length).join('').trimEnd());
  starts.reverse();
  const longestBefore = (end: string): string => starts.find((each) => fits(each + end)) ?? '';
  const start = longestBefore(CUT);
  const rivals = others.filter((other) => other !== name);
  if (!rivals.some((other) => other.startsWith(start))) return null;
  for (const parts of middleCuts(letters))
    if (fits(parts.join(CUT)) && !rivals.some((other) => couldBe(parts, other))) return parts.join(CUT);
  const end = `${CUT}${rivals.filter((other) => other < name).length + 1}`;
  return longestBefore(end) + end;
}
