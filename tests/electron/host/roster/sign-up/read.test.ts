import { expect, test } from 'vitest';
import { csvOf } from '../../../../../electron/files/csv';
import { readList } from '../../../../../electron/host/roster/sign-up/read';
import { textFor } from '../../../../../text/languages';

const read = (file) => readList(Buffer.from(file));
const people = (file) => {
  const list = read(file);
  return list.entries?.map(({ name, team }) => (team === null ? name : `${name} / ${team}`)) ?? list;
};

const CLEAN = 'name,team\nJörg Bär,Möwen\n"Piet Nel, Jr.",Kudu\n';
const utf16 = (text) => Buffer.from(text, 'utf16le');

test.each([
  ['commas', CLEAN],
  ['semicolons, a BOM and empty rows', '\ufeffName;Team\r\n;\r\nJörg Bär;Möwen\r\nPiet Nel, Jr.;Kudu\r\n;\r\n'],
  ['tabs in UTF-16', utf16('\ufeffNAME\tTEAM\r\nJörg Bär\tMöwen\r\nPiet Nel, Jr.\tKudu')],
  ['UTF-16 the other way round', utf16(`\ufeff${CLEAN}`).swap16()],
  ['Windows-1252', Buffer.from('Spieler/in;Mannschaft\nJörg Bär;Möwen\nPiet Nel, Jr.;Kudu', 'latin1')],
  ['mixed line ends', 'name,team\rJörg Bär,Möwen\r\n"Piet Nel, Jr.",Kudu\n\x1a'],
  ['a ruled table', '| Speler | Span |\n|---|---|\n| Jörg Bär | Möwen |\n| Piet Nel, Jr. | Kudu |'],
  ['a sep line', 'sep=;\nName;Team\nJörg Bär;Möwen\nPiet Nel, Jr.;Kudu'],
  [
    'a title and more columns',
    'Players,,,\n\n,#,Team name,Player_Name *\n,1,Möwen,Jörg Bär\n,2,Kudu,"Piet Nel, Jr."\n,3,,',
  ],
  ['a title with other separators', 'Friday; 8pm | bar\nName,Team\nJörg Bär,Möwen\n"Piet Nel, Jr.",Kudu'],
  ['surnames first', 'Name;Vorname;Verein\nBär;Jörg;Möwen\nNel, Jr.;Piet;Kudu'],
  ['Afrikaans', 'Naam;Van;Span\nJörg;Bär;Möwen\nPiet;Nel, Jr.;Kudu'],
  ['a first name beside the whole', 'First name;Full name;Team\nJörg;Jörg Bär;Möwen\nPiet;Piet Nel, Jr.;Kudu'],
  ['players by number', 'Player;Name;Club;Team\n1;Jörg Bär;A;Möwen\n2;Piet Nel, Jr.;B;Kudu'],
  ['an unknown heading', 'Wer;Team\nJörg Bär;Möwen\nPiet Nel, Jr.;Kudu'],
  ['odd spaces', 'name, team\n Jo\u0308rg\u00a0 Bär\u200b , "Möwen"\n "Piet Nel, Jr." , Kudu'],
  ['cells as formulas', 'name,team\n="Jörg Bär","=""Möwen"""\n="Piet Nel, Jr.",Kudu'],
  ['a code fence', `\`\`\`csv\n${CLEAN}\`\`\``],
  ['a total', `${CLEAN}Total,2`],
  ['a total beside the names', 'Team;Name\nMöwen;Jörg Bär\nKudu;Piet Nel, Jr.\nSumme;2'],
  ['headings again', 'Name;Team\nJörg Bär;Möwen\nName;Team\nPiet Nel, Jr.;Kudu'],
])('a table with %s gives the same players', (_, file) => {
  expect(people(file)).toEqual(['Jörg Bär / Möwen', 'Piet Nel, Jr. / Kudu']);
});

test.each([
  'Jörg Bär\nPiet Nel, Jr.',
  'Name\nJörg Bär\n"Piet Nel, Jr."',
  'Name,\nJörg Bär,\n"Piet Nel, Jr.",',
  'Jörg Bär,\nPiet Nel, Jr.',
  '1. Jörg Bär\n\n2) Piet Nel, Jr.\n3.\n4.',
  '1 Jörg Bär\n2 Piet Nel, Jr.',
  '•\tJörg Bär\n•\tPiet Nel, Jr.',
  '-Jörg Bär\n-Piet Nel, Jr.',
  'Who is in on Friday, 8pm?\n1.\u2060 \u2060Jörg Bär ✅\nReserves:\n2.\u2060 \u2060Piet Nel, Jr.',
  'Sign-up, Friday\n\nJörg Bär\nPiet Nel, Jr.\nTotal: 2',
  'Friday;;\n1;Jörg Bär;yes\n2;Piet Nel, Jr.;no',
  'Jörg Bär,j@example.org\n"Piet Nel, Jr.",p@example.org',
])('%j gives the same names', (file) => {
  expect(people(file)).toEqual(['Jörg Bär', 'Piet Nel, Jr.']);
});

test.each([
  [['Player 1', 'Player 2']],
  [['Franz List', 'Ute Feierabend']],
  [['50 Cent', '-Ben', "'t Hart", '007']],
  [['"Big" Jim', 'Total Recall', 'Van', '<b>Ute</b>', 'ǃNanseb', 'مريم']],
  [['Ute', 'Nel, Piet', 'Ola']],
])('%j are names as they stand', (names) => {
  expect(people(names.join('\n'))).toEqual(names);
});

test('under a lone heading, commas belong to the names', () => {
  expect(people('Name\nBär, Jörg\nNel, Piet')).toEqual(['Bär, Jörg', 'Nel, Piet']);
});

test.each(['en', 'de'])('a CSV that Knobel wrote in %s gives its names back', (language) => {
  const names = ['=1+1', '@home', '-Ben', '007', 'True', 'a;=1', '"Q", Jr.'];
  expect(
    people(
      csvOf(
        [['Name', 'Games'], ...names.map((name) => [name, '3'])],
        textFor('namibia', { language }).csvSeparator,
        [0],
      ),
    ),
  ).toEqual(names);
});

test('lines are counted as an editor shows them, and what is left out is told', () => {
  expect(read('Friday\n\nName,Team,Note\nUte,-,"two\nlines"\n,Kudu\nOla,1. FC Kudu\nTotal,2')).toEqual({
    entries: [
      { line: 4, name: 'Ute', team: null },
      { line: 7, name: 'Ola', team: '1. FC Kudu' },
    ],
    leftOut: [
      { line: 1, text: 'Friday' },
      { line: 6, text: 'Kudu' },
      { line: 8, text: 'Total, 2' },
    ],
  });
});

test.each([
  ['Bär,Jörg\nNel,Piet', /^Line 1: “Bär,Jörg” could be a name and a team.*Put headings/],
  ['Bär, Jörg\nNel, Piet', /^Line 1: .* could be a name and a team/],
  ['Ute, Ola, Piet', /Give each person a line/],
  ['Players\nUte\nOla;Kudu', /^Line 3: .* could be a name and a team/],
  ['Friday\nPlayer 1,Player 2\nUte,Ola', /^Line 2: .* more than one column of names/],
  ['Name,Team,Mannschaft\nUte,Kudu,Möwen', /^Line 1: .* more than one column of teams/],
  ['Wer,Wo,Team\nUte,Bar,Kudu', /^Line 1: .* which column holds the names/],
  ['Team\nKudu\nMöwen', /^Line 1: .* which column holds the names/],
  ['1,2\n3,4', /^Line 1: .* which column holds the names/],
  ['name,team\nUte,Kudu\n"Ola,Kudu\nPiet,Kudu', /^Line 3: “"Ola,Kudu” has a quotation mark/],
  ['Ute\n"Ola\nPiet', /^Line 2: .* quotation mark/],
  ['name,team\nPiet Nel, Jr.,Kudu', /^Line 2: .* doesn’t fit the headings/],
  ['name,team\nPiet Nel, Jr.', /^Line 2: .* doesn’t fit the headings/],
  ['name,team\n"Ute\nOla",Kudu', /^Line 2: .* line break/],
  ['Ute\nJÃ¶rg', /^Line 2: .* garbled/],
  [`Ute\n${'n'.repeat(41)}`, /^Line 2: the name .* longer than 40/],
  [`name,team\nUte,${'t'.repeat(41)}`, /^Line 2: the team .* longer than 40/],
  ['Ute\nO\x1b[2Jla', /^Line 2: the name “O\ufffd\[2Jla” holds a hidden control/],
  ['', /no names/],
  ['Name;Team\n;\n', /no names/],
  ['PK\x03\x04\x14\0', /workbook.*CSV UTF-8/],
  [Buffer.from('d0cf11e0a1b11ae1', 'hex'), /workbook/],
  [Buffer.from('89504e470d0a1a0a0000000d', 'hex'), /not a plain list/],
  ['{\\rtf1\\ansi Ute}', /not a plain list/],
])('%j is refused', (file, message) => {
  expect(textFor().failure(read(file))).toMatch(message);
});

test('5,000 names and 5 MB are the most', () => {
  const list = (count) => `Name,Team\n${Array.from({ length: count }, (_, at) => `Guest ${at},Kudu\n`).join('')}`;
  expect(read(list(5000)).entries).toHaveLength(5000);
  expect([5001, 50_000].map((count) => read(list(count)).why)).toEqual(['too-many', 'too-many']);
  expect(read('Ute,'.repeat(20_000)).why).toBe('too-many');
  expect(people('Ute'.padEnd(5e6))).toEqual(['Ute']);
  expect(read('Ute'.padEnd(5e6 + 1)).why).toBe('too-large');
});
