import type { SheetFailure } from '../../protocol/failure';
import { MAX_NAMES, MEGABYTES } from '../../protocol/limits';
import type { Words } from '../vocabulary';

/** The preview of any list that someone brings, on the console and the command line. */
export const sheet = (_w: Words) => ({
  paste: 'Pasted list',
  preview: 'Preview',
  open: 'Open a file',
  cancel: 'Cancel',
  sheet: 'Sheet',
  encoding: 'If letters look wrong',
  separator: 'Cells end at',
  separators: { '': 'the end of the line', '\t': 'a tab', ';': 'a semicolon', '|': 'a bar', ',': 'a comma' },
  heading: 'Headings are in',
  noHeading: 'no line',
  unused: 'Not used',
  meaning: (column: string) => `Column ${column} holds`,
  take: (line: number) => `Take line ${line}`,
  cell: (column: string, line: number) => `Cell ${column}${line}`,
  line: (line: number) => `line ${line}`,
  takenFor: 'Taken for',
  more: (left: number) => `Show more (${left} left)`,
  asIs: 'Take it as it is',
  whichColumn: (field: string) => `Which column holds the ${field.toLowerCase()}?`,
  merged: (lines: string) => `No team stands in line ${lines}. Were those cells merged with the ones above?`,
  emptyCells: 'Were team cells merged?',
  answers: { yes: 'Yes, take the team above', no: 'No, they have none' },
  whichOrder: (date: string) => `Does the day or the month come first in ${date}?`,
  orders: { day: 'The day', month: 'The month' },
  order: 'Dates begin with',
  doubts: (count: number) => `${count === 1 ? 'One row needs' : `${count} rows need`} a look first.`,
  leftOut: 'Left out',
  columnsLeftOut: 'Columns left out',
  sheetsLeftOut: 'Sheets left out (see --sheet)',
  settleWith: (flags: string) => `Settle it with ${flags}`,
  mendRows: 'Mend these rows in the file, or import it on the console, where they can be retyped or unticked.',
  unreadable: (file: string, cause: string) => `${file} can’t be read: ${cause}.`,
  running: (data: string) =>
    `Knobel is running on ${data}. Import the list on its console instead, under Club; or close it first.`,
});

export function badList(failure: SheetFailure): string {
  switch (failure.why) {
    case 'empty':
      return 'There are no names in that list. Give one name a line, or a table with a column headed “Name”.';
    case 'in-doubt':
      return 'Nothing was imported, since part of the list is in doubt.';
    case 'old-workbook':
      return 'That is an old or a password-protected Office file. Save it as xlsx or CSV, without a password.';
    case 'bad-workbook':
      return `That is not an xlsx workbook that Knobel can read (${failure.detail}). Save it as xlsx or CSV.`;
    case 'not-text':
      return 'That is not a list that Knobel can read. Save it as xlsx, CSV or plain text, or copy the cells and paste them.';
    case 'too-large':
      return `That list is over ${MEGABYTES.list} MB. Save only the columns that are needed.`;
    case 'unpacks':
      return `That workbook unpacks to over ${MEGABYTES.unpackedList} MB, or spans over two million cells. Copy the list to a new one.`;
    case 'too-many':
      return `That list is too long or too wide; it may have ${MAX_NAMES.toLocaleString('en')} names. Split it, and import each part.`;
    case 'quote':
      return `Line ${failure.line} has a quotation mark that is not closed at the end of its cell. Close it, or remove it.`;
    default:
      return `There is no ${failure.why === 'no-sheet' ? 'sheet' : 'column'} “${failure.wanted}”. Pick from: ${failure.among.join(', ')}.`;
  }
}
