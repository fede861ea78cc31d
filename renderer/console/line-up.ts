import { foldName, tidyName } from '../../engine/names';

const LIST_MARK = /^\s*(?:\d{1,3}[.)]|[-*•–])\s+/u;

/**
 * Names as people type or paste them: one a line, numbered or not, or all on one line between commas or tabs. A line
 * that is one of the `regulars` is taken as it is, commas and all.
 */
export function readLineUp(typed: string, regulars: readonly string[] = []): string[] {
  const lines = typed.split(/[\r\n]+/).filter((line) => line.trim());
  return lines.flatMap((line) => {
    if (regulars.includes(line)) return line;
    const names = lines.length === 1 ? line.split(/[,;\t]/) : [line];
    return names.map((name) => tidyName(name.replace(LIST_MARK, '').replace(/\t+/g, ' '))).filter(Boolean);
  });
}

/** The line-up with this name seated last or, if it had a seat, without it. */
export function toggled(names: readonly string[], name: string): string[] {
  const others = names.filter((each) => foldName(each) !== foldName(name));
  return others.length < names.length ? others : [...names, name];
}
