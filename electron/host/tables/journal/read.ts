import { isStart } from '../../../../engine/command';
import { readFile } from '../../../files/disk';
import { head as headSchema, line as lineSchema, type Head, type Line } from './format';
import { Journal } from '../../journal/journal';
import { Damage, rowsOf, valueOf, type Place, type Row } from '../../journal/rows';

export { Damage };

export type PlacedLine = Line & { readonly place: Place };

export interface Stored {
  readonly journal: Journal;
  readonly lines: readonly PlacedLine[];
  /** Half a line at the end, which is not among `lines`. */
  readonly torn: Row | null;
}

/** The head, if it and the line that starts the game are both sound. */
export function headOf([top, first]: readonly Row[]): Head | undefined {
  const start = first && valueOf(lineSchema, first)?.command;
  return top && start && isStart(start) ? valueOf(headSchema, top) : undefined;
}

export function readJournal(file: string, bytes = readFile(file)): Stored {
  const { rows, torn } = rowsOf(file, bytes);
  const head = headOf(rows);
  if (!head) throw new Damage({ file, number: 1, offset: 0 });

  let rev = 0;
  const lines = rows.slice(1).map((row, at) => {
    const line = valueOf(lineSchema, row);
    if (!line || line.rev <= rev || (at > 0 && isStart(line.command))) throw new Damage(row.place);
    rev = line.rev;
    return { ...line, place: row.place };
  });
  return { journal: new Journal(file, head, bytes, rows.at(-1)?.end), lines, torn };
}

export function lastRev({ lines }: Pick<Stored, 'lines'>): number {
  return lines.at(-1)?.rev ?? 0;
}
