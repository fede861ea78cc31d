import { MAX_NAME_LENGTH, type NameFault } from '../../engine/names';
import type { LineFault, SignUpFailure } from '../../protocol/failure';
import type { Words } from '../vocabulary';

const names = (count: number) => (count === 1 ? '1 name' : `${count} names`);

/** Importing a list of names, on the console and the command line. */
export const signUp = (_w: Words) => ({
  title: 'Import a list',
  about: 'Paste one name per line, or rows from a spreadsheet. Or open a CSV or text file. You see a preview first.',
  paste: 'List of names',
  example: '1. Anna\n2. Ben\n3. Cleo',
  preview: 'Preview',
  open: 'Open a file',
  cancel: 'Cancel',
  add: (added: number) => (added > 0 ? `Add ${names(added)}` : 'Use this list'),
  done: (added: number, known: number) => `${names(added)} added${known > 0 ? `, ${known} known already` : ''}.`,
  groups: { added: 'New', known: 'Known already', repeats: 'Repeated', alike: 'Nearly the same', leftOut: 'Left out' },
  groupsAbout: {
    added: '',
    known: '',
    repeats: 'Each counts once. If they are two people, add an initial to one.',
    alike: 'Each is added as someone new. If they are one person, merge them under Regulars.',
    leftOut: 'These look like titles, totals, placeholders or rows without a name.',
  },
  line: (line: number) => `line ${line}`,
  like: (name: string, line: number | null) =>
    line === null ? `like the regular ${name}` : `like ${name} in line ${line}`,
  repeat: (line: number) => `also in line ${line}`,
  knownAs: (name: string) => `known as ${name}`,
  joins: (team: string) => `joins ${team}`,
  stays: (team: string, other: string) => `stays in ${team}, not ${other}`,
  retired: 'retired',
  more: (left: number) => `Show more (${left} left)`,
  nobody: 'There are no regulars yet. Add some with: knobel players import FILE',
  unreadable: (file: string, cause: string) => `${file} can’t be read: ${cause}.`,
  running: (data: string) =>
    `Knobel is running on ${data}. Import the list on its console instead, under Club, Regulars; or close it first.`,
});

const LINE_FAULTS: Record<LineFault, string> = {
  quote: 'has a quotation mark that is not closed at the end of its cell. Close it, or remove it.',
  'no-headings':
    'could be a name and a team, a surname and a first name, or several people. Put headings above the columns, such as “Name, Team” or “Surname, First name”, separated like the rows. If the commas are part of the names, put “Name” alone above them. Give each person a line.',
  'no-name-column': 'doesn’t show which column holds the names. Head that column “Name”.',
  'two-name-columns': 'heads more than one column of names. Keep one, or head them “First name” and “Surname”.',
  'two-team-columns': 'heads more than one column of teams. Remove or rename all but one.',
  'extra-cells':
    'doesn’t fit the headings. If a name holds a comma or another separator, put it in "quotation marks"; otherwise give every column a heading.',
  'line-break': 'has a line break inside a cell. Remove it, or give each person a row.',
  garbled: 'has letters that were garbled in saving. Check them, and save the list as “CSV UTF-8”.',
};

const NAME_FAULTS: Record<NameFault, string> = {
  empty: 'has no visible character. Type it again.',
  'too-long': `is longer than ${MAX_NAME_LENGTH} characters. Shorten it.`,
  'control-character': 'holds a hidden control character. Type it again.',
};

export function badList(failure: SignUpFailure): string {
  switch (failure.why) {
    case 'empty':
      return 'There are no names in that list. Give one name a line, or a table with a column headed “Name”.';
    case 'workbook':
      return 'That is a workbook or an office document, which Knobel can’t read. Save it as “CSV UTF-8”, or copy the names and paste them.';
    case 'not-text':
      return 'That is not a plain list of names. Save it as “CSV UTF-8” or as plain text, or copy the names and paste them.';
    case 'too-large':
      return `That list is over ${failure.most} MB. Save only the names and teams, as CSV.`;
    case 'too-many':
      return `That list has over ${failure.most.toLocaleString('en')} names. Split it, and import each part.`;
    case 'bad-name':
    case 'bad-team':
      return `Line ${failure.line}: the ${failure.why === 'bad-name' ? 'name' : 'team'} “${failure.text}” ${NAME_FAULTS[failure.fault]}`;
    default:
      return `Line ${failure.line}: “${failure.text}” ${LINE_FAULTS[failure.why]}`;
  }
}
