import { tidyName } from '../../engine/names';

const LIST_MARK = /^\s*(?:\d{1,3}[.)]|[-*•–])\s+/u;

/** Names as people type or paste them: one a line, numbered or not, or all on one line between commas or tabs. */
export function readLineUp(typed: string): string[] {
  const lines = typed.split(/[\r\n]+/).filter((line) => line.trim());
  const names = lines.length === 1 ? typed.split(/[,;\t]/) : lines;
  return names.map((name) => tidyName(name.replace(LIST_MARK, '').replace(/\t+/g, ' '))).filter(Boolean);
}
