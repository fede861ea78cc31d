const NUMBER = /\(?\d{1,4} ?(?:\.\)|[.):])(?!\d)|\d{1,4} [-–]|(?:\d\ufe0f?\u20e3)+/u;
const BULLET = /[•·▪▫◦‣●○■□☐☑✓✔✅➤→\uf0a7\uf0b7]\ufe0f?|[-*+–—>](?: \[[ x]\])?(?= |$)/u;
const MARK = new RegExp(`^(?:${NUMBER.source}|${BULLET.source}) ?`, 'u');
/** These also begin names such as "50 Cent", so they count only where most of the list has them. */
const FAINT_MARK = /^(?:#?\d{1,4} |[-*–]|[a-z]\) )/;
const END_MARK = /[✓✔✅☑,]\ufe0f?$/u;
const TITLE =
  /sign[- ]?ups?\b|\b(?:roster|tournament|league|players)\b|(?:player|name|team|entry) list|list of|(?:day|knobel|dice|club|pub) night|anmeldung|liste\b|turnier|(?:tag|knobel|spiele|schock)-?abend|inskrywing|(?:naam|spelers)lys|toernooi|\bknobeln?\b.*\d|\d[./-]\d+[./-]\d|^\*.*\*$|[:?]$/i;

/** How many lines stand above the first name: all before the first bullet or number 1, or else those worded like titles. */
export function titleCount(names: readonly string[]): number {
  const first = names.findIndex((name) => MARK.test(name));
  const counted =
    names.filter((name) => MARK.test(name)).length > first && !/^\(?(?!0*1\b)\d/.test(names[first] ?? '2');
  return Math.max(0, counted ? first : names.findIndex((name) => name && !TITLE.test(name.slice(0, 200))));
}

/** Returns a function that strips this list's numbers, bullets, ticks and commas from a name. */
export function unmarking(names: readonly string[]): (name: string) => string {
  const faint = names.filter((name) => FAINT_MARK.test(name)).length > Math.max(1, names.length / 2);
  return (name) =>
    name
      .replace(faint && !MARK.test(name) ? FAINT_MARK : MARK, '')
      .replace(END_MARK, '')
      .trim();
}
