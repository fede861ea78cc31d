import { MAX_NAME_LENGTH } from '../../engine/names';
import type { Words } from '../vocabulary';

const names = (count: number) => (count === 1 ? '1 name' : `${count} names`);

/** Importing a list of names. */
export const signUp = (_w: Words) => ({
  title: 'Import a list',
  about:
    'Paste one name per line, or rows from a spreadsheet. Or open an Excel, CSV or text file. You see a preview first.',
  example: '1. Anna\n2. Ben\n3. Cleo',
  fields: { name: 'Name', 'first-name': 'First name', surname: 'Surname', team: 'Team' },
  add: (added: number) => (added > 0 ? `Add ${names(added)}` : 'Use this list'),
  done: (added: number, known: number) => `${names(added)} added${known > 0 ? `, ${known} known already` : ''}.`,
  kinds: {
    title: 'a title or a remark',
    heading: 'headings',
    total: 'a total',
    nameless: 'a row without a name',
    'made-up': 'a placeholder',
    unticked: 'unticked',
    'extra-cells': 'has more cells than there are headings, as when a name holds a comma',
    garbled: 'has a letter that was lost; try another encoding',
    new: 'new',
  },
  faults: {
    empty: 'is empty',
    'too-long': `is longer than ${MAX_NAME_LENGTH} characters`,
    'control-character': 'holds a line break or a hidden character; another encoding may help',
  },
  bad: { 'bad-name': 'the name', 'bad-team': 'the team' },
  declined: (said: string) => `not coming (“${said}”)`,
  namesake: (line: number) =>
    `also in line ${line}, with other details. If they are two people, change one name; as it is, they count as one`,
  like: (name: string, line: number | null) =>
    `new, but like ${line === null ? `the regular ${name}` : `${name} in line ${line}`}`,
  repeat: (line: number) => `also in line ${line}, and counts once`,
  known: (name: string | null) => (name === null ? 'known already' : `known as ${name}`),
  stays: (team: string) => `stays in ${team}`,
  retired: 'retired',
  nobody: 'There are no regulars yet. Add some with: knobel players import FILE',
});
