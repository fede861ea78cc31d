import { isStart } from '../../../../engine/command';
import { readFile } from '../../../files/disk';
import { Journal } from '../../journal/journal';
import { JournalDamage, rowsOf, valueOf, type JournalRow, type LinePosition } from '../../journal/rows';
import {
  head as headSchema,
  JOURNAL_FORMAT,
  line as lineSchema,
  type GameHead,
  type GameJournal,
  type GameLine,
} from './format';

export type PlacedLine = GameLine & { readonly place: LinePosition };

export interface StoredGame {
  readonly journal: GameJournal;
  readonly lines: readonly PlacedLine[];
  /** Half a line at the end, which is not among `lines`. */
  readonly torn: JournalRow | null;
}

/** The head, if it and the line that starts the game are both sound. */
export function headOf([top, first]: readonly JournalRow[]): GameHead | undefined {
  const start = first && valueOf(lineSchema, first)?.command;
  return top && start && isStart(start) ? valueOf(headSchema, top) : undefined;
}

export function readJournal(file: string, bytes = readFile(file)): StoredGame {
  const { rows, torn } = rowsOf(file, bytes, JOURNAL_FORMAT);
  const head = headOf(rows);
  if (!head) throw new JournalDamage({ file, number: 1, offset: 0 });

  let rev = 0;
  const lines = rows.slice(1).map((row, at) => {
    const line = valueOf(lineSchema, row);
    if (!line || line.rev <= rev || (at > 0 && isStart(line.command))) throw new JournalDamage(row.place);
    rev = line.rev;
    return { ...line, place: row.place };
  });
  return { journal: new Journal(file, head, bytes, rows.at(-1)?.end), lines, torn };
}

export function lastRev({ lines }: Pick<StoredGame, 'lines'>): number {
  return lines.at(-1)?.rev ?? 0;
}
