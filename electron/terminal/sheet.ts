import { InvalidArgumentError, Option, type Command } from 'commander';
import { range } from '../../engine/list';
import { MEGABYTES } from '../../protocol/limits';
import type { SheetChoices } from '../../protocol/brought-sheet';
import {
  columnLetter,
  ENCODINGS,
  isSettled,
  type PreviewRow,
  type Question,
  type SheetPreview,
} from '../../protocol/sheet';
import type { Text } from '../../text';
import { readFile, sizeOf } from '../files/disk';
import { causeOf, UserError } from '../files/errors';
import { DATA } from '../flags';
import { InUse } from '../host/folder/location';
import { Host } from '../host/host';
import { printable } from './print';
import { openConf } from './store';

export interface SheetFlags extends Pick<SheetChoices, 'sheet' | 'encoding'> {
  readonly data?: string;
  readonly column?: Record<string, string | null>;
  readonly merged?: 'yes' | 'no';
  readonly dates?: 'day-first' | 'month-first';
}

export function withSheetFlags(command: Command, fields: readonly string[]): Command {
  const column = (given: string, before: SheetFlags['column']): SheetFlags['column'] => {
    const [, field = '', heading] = /^(.*?)=(.*)$/s.exec(given) ?? [];
    if (!fields.includes(field)) throw new InvalidArgumentError(`FIELD is one of ${fields.join(', ')}.`);
    return { ...before, [field]: heading || null };
  };
  return command
    .option('--column <FIELD=HEADING>', `where a field is, by heading or letter: ${fields.join(', ')}`, column)
    .option('--sheet <name>', 'the sheet of a workbook')
    .addOption(new Option('--encoding <name>', 'if letters come out wrong').choices(ENCODINGS))
    .option(...DATA);
}

export function choicesOf({ column, merged, dates, sheet, encoding }: SheetFlags): SheetChoices {
  return {
    sheet,
    encoding,
    columns: column,
    merged: merged && merged === 'yes',
    dayFirst: dates && dates === 'day-first',
  };
}

export function bytesOf(file: string, text: Text): Buffer {
  try {
    if (sizeOf(file) <= MEGABYTES.list * 1e6) return readFile(file);
  } catch (error) {
    throw new UserError(text.sheet.unreadable(file, causeOf(error)));
  }
  throw new UserError(`${file}: ${text.failure({ code: 'bad-list', why: 'too-large' })}`);
}

export async function openHost(data: string, { sheet }: Text): Promise<Host> {
  try {
    return await Host.open({ data, openStore: openConf });
  } catch (error) {
    throw error instanceof InUse ? new UserError(sheet.running(data)) : error;
  }
}

/** The rows that were taken, and all that was left out. A sheet in doubt is refused, with what would settle it. */
export function accountOf<Field extends string, Note>(
  preview: SheetPreview<Field, Note>,
  words: { readonly fields: Record<Field, string>; readonly note: (row: PreviewRow<Note>) => string },
  text: Text,
): string[] {
  const { sheet } = text;
  const { rows, heading, width, columns, questions, sheets } = preview;
  const headings = rows.find(({ line }) => line === heading)?.cells ?? [];
  const named = (at: number): string =>
    headings[at] && headings.indexOf(headings[at]) === at ? headings[at] : columnLetter(at);
  const told = (row: PreviewRow<Note>): string =>
    printable(
      `  ${sheet.line(row.line)}  ${row.ticked ? '' : `${row.cells.filter(Boolean).join(', ').slice(0, 60)}: `}${words.note(row).slice(0, 300)}`,
    );
  const listed = (title: string, items: readonly string[]): string[] =>
    items.length > 0 ? [printable(`${title}: ${items.join(', ')}`)] : [];
  const asked = (question: Question<Field>): string => {
    const { field } = question;
    if (question.kind === 'dates')
      return printable(
        `${sheet.whichOrder(question.example)} ${sheet.settleWith('--dates day-first | --dates month-first')}`,
      );
    if (question.kind === 'merged')
      return `${sheet.merged(question.lines.join(', '))} ${sheet.settleWith(`--merged yes | --merged no | --column ${field}=`)}`;
    const flags = question.among.map((at) => `--column ${field}=${JSON.stringify(named(at))}`);
    return printable(`${sheet.whichColumn(words.fields[field])} ${sheet.settleWith(flags.join(' | '))}`);
  };

  const unused = range(0, width - 1).filter(
    (at) => !Object.values(columns).includes(at) && rows.some(({ cells }) => cells[at]),
  );
  const skipped = questions.some(({ kind }) => kind === 'column') ? [] : rows.filter(({ ticked }) => !ticked);
  const leftOut = [
    ...(skipped.length > 0 ? [`${sheet.leftOut}:`, ...skipped.map(told)] : []),
    ...listed(sheet.columnsLeftOut, unused.map(named)),
    ...listed(
      sheet.sheetsLeftOut,
      sheets.filter((name) => name !== preview.sheet),
    ),
  ];
  if (isSettled(preview)) return [...rows.filter(({ ticked }) => ticked).map(told), ...leftOut];
  const doubts = rows.filter(({ doubt }) => doubt).map(told);
  const refusal = [text.failure({ code: 'bad-list', why: 'in-doubt' }), ...questions.map(asked)];
  throw new UserError([...refusal, ...(doubts.length > 0 ? [sheet.mendRows, ...doubts] : []), ...leftOut].join('\n'));
}
