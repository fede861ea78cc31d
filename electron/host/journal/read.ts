import { isStart } from '../../../engine/command';
import { head as headSchema, line as lineSchema, type Line } from './format';
import { Journal } from './journal';
import { Damage, readRows, valueOf, type Place } from './rows';

export { Damage };

export interface Stored {
  readonly journal: Journal;
  readonly lines: readonly (Line & { readonly place: Place })[];
}

export function readJournal(file: string): Stored {
  const [top, ...rest] = readRows(file);
  const head = top && valueOf(headSchema, top);
  const [first] = rest;
  const start = first && valueOf(lineSchema, first)?.command;
  if (!head || !first || !start || !isStart(start)) throw new Damage({ file, number: 1, offset: 0 });

  let rev = 0;
  const lines = rest.map((row) => {
    const line = valueOf(lineSchema, row);
    if (!line || line.rev <= rev || (row !== first && isStart(line.command))) throw new Damage(row.place);
    rev = line.rev;
    return { ...line, place: row.place };
  });
  const { end, text } = rest.at(-1) ?? first;
  return { journal: new Journal(file, head, end, !text.endsWith('\n')), lines };
}
