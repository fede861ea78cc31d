import { foldName, tidyName } from '../../../engine/names';

const LIST_MARK = /^\s*(?:\d{1,3}[.)]|[-*•–])\s+/u;

/** One name per line, or one line split at commas, semicolons or tabs. A line that is a regular's name stays whole. */
export function readLineUp(typed: string, regulars: readonly string[] = []): string[] {
  const lines = typed.split(/[\r\n]+/).filter((line) => line.trim());
  return lines.flatMap((line) => {
    if (regulars.includes(line)) return line;
    const names = lines.length === 1 ? line.split(/[,;\t]/) : [line];
    return names.map((name) => tidyName(name.replace(LIST_MARK, '').replace(/\t+/g, ' '))).filter(Boolean);
  });
}

export function toggled(names: readonly string[], name: string): string[] {
  const others = names.filter((each) => foldName(each) !== foldName(name));
  return others.length < names.length ? others : [...names, name];
}
