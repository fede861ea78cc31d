import { tidyCell } from './cells';

const NUMBER = /\(?\d{1,4} ?(?:\.\)|[.):])(?!\d)|\d{1,4} [-–]|(?:\d\ufe0f?\u20e3)+/u;
const BULLET = /[•·▪▫◦‣●○■□☐☑✓✔✅➤→\uf0a7\uf0b7]\ufe0f?|[-*+–—>](?: \[[ x]\])?(?= |$)/u;
const MARK = new RegExp(`^(?:${NUMBER.source}|${BULLET.source}) ?`, 'u');
/** These also begin names such as "50 Cent", so they count only where most of the list has them. */
const FAINT_MARK = /^(?:#?\d{1,4} |[-*–]|[a-z]\) )/;
const END_MARK = /[✓✔✅☑,]\ufe0f?$/u;

/** Whether this is a bullet or the number 1, so that anything above it is the title. */
export function isFirstMark(name: string): boolean {
  return MARK.test(name) && !/^\(?(?!0*1\b)\d/.test(name);
}

export function isMarked(name: string): boolean {
  return MARK.test(name);
}

/** Returns a function that strips this list's numbers, bullets, ticks and commas from a name. */
export function unmarking(names: readonly string[]): (name: string) => string {
  const faint = names.filter((name) => FAINT_MARK.test(name)).length > Math.max(1, names.length / 2);
  return (name) => tidyCell(name.replace(faint && !isMarked(name) ? FAINT_MARK : MARK, '').replace(END_MARK, ''));
}
