import { expect, test } from 'vitest';
import { csvOf } from '../../../../../electron/files/spreadsheet';
import { readList } from '../../../../../electron/host/roster/sign-up/read';
import { textFor } from '../../../../../text/languages';

const read = (file, choices) => readList(Buffer.from(file), choices);

/** Who would be imported; or what is asked, or why it is refused. */
async function people(file, choices) {
  const list = await read(file, choices);
  if (list.code) return textFor().failure(list);
  const doubts = list.rows.flatMap(({ doubt, line, note }) => (doubt ? `${note.kind} ${line}` : []));
  const asked = [
    ...list.questions.map(({ kind, field, among, lines }) => `${kind} ${field} ${among ?? lines}`),
    ...doubts,
  ];
  const taken = list.rows.filter(({ ticked }) => ticked).map(({ note }) => note);
  return asked.join('; ') || taken.map(({ name, team }) => (team === null ? name : `${name} / ${team}`));
}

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
  [
    'a form’s questions',
    'Timestamp,Username,What is your name?,Which team are you in?\n2026/01/09 18:00,j@example.org,Jörg Bär,Möwen\n2026/01/09 18:01,p@example.org,"Piet Nel, Jr.",Kudu',
  ],
  ['both names in one', 'Vor- und Nachname;Pub team\nJörg Bär;Möwen\nPiet Nel, Jr.;Kudu'],
  [
    'a buyer beside each holder',
    'Order Name;Ticket Full Name;Ticket First Name;Ticket Last Name;Ticket Company Name;Team\nOla;Jörg Bär;Jörg;Bär;Acme;Möwen\nOla;Piet Nel, Jr.;;;;Kudu',
  ],
  [
    'a guest who declined',
    'guest_id;name;team;status\ng1;Jörg Bär;Möwen;approved\ng2;Ola;Kudu;Declined\ng3;Piet Nel, Jr.;Kudu;approved',
  ],
  [
    'one who is not coming',
    'Name;Team;Are you coming?;Paid\nJörg Bär;Möwen;Yes;No\nOla;Kudu;No;No\nPiet Nel, Jr.;Kudu;Yes;Yes',
  ],
  ['decimal commas', 'Name;Team;Betrag\nJörg Bär;Möwen;3,50\nPiet Nel, Jr.;Kudu;4,00'],
  ['a worded total', `${CLEAN}Total paid,`],
  ['every cell quoted', '"name","team"\n"Jörg Bär","Möwen"\n"Piet Nel, Jr.","Kudu"'],
  ['a number for each attendee', 'First Name;Last Name;Attendee #;Team\nJörg;Bär;1;Möwen\nPiet;Nel, Jr.;2;Kudu'],
  [
    'a no to another question',
    'Name;Are you coming by car?;Do you need a team?;Team\nJörg Bär;No;No;Möwen\nPiet Nel, Jr.;No;No;Kudu',
  ],
  [
    'other ways to decline',
    'Name;Team;Will you attend?;Abgesagt\nJörg Bär;Möwen;Yes\nOla;;Sorry, no\nUte;;Waiting List\nEva;;;ja\nPiet Nel, Jr.;Kudu',
  ],
  ['an empty column of names', 'Name;Your full name;Team\n;Jörg Bär;Möwen\n;Piet Nel, Jr.;Kudu'],
  ['a total', `${CLEAN}Total,2`],
  ['a total beside the names', 'Team;Name\nMöwen;Jörg Bär\nKudu;Piet Nel, Jr.\nSumme;2'],
  ['headings again', 'Name;Team\nJörg Bär;Möwen\nName;Team\nPiet Nel, Jr.;Kudu'],
])('a table with %s gives the same players', async (_, file) => {
  expect(await people(file)).toEqual(['Jörg Bär / Möwen', 'Piet Nel, Jr. / Kudu']);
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
  'Who can come?,,\nfrom,2026-01-09 19:00,2026-01-16 19:00\nto,2026-01-09 23:00,2026-01-16 23:00\nJörg Bär,Yes,Maybe\n"Piet Nel, Jr.",No,Yes',
  'https://example.org/poll\n1. Jörg Bär\nWarteliste:\n1. Ute\nLate:\n- Piet Nel, Jr.\nKassenwart: Karl',
  'Friday;;\n1;Jörg Bär;yes\n2;Piet Nel, Jr.;no',
  'Jörg Bär,j@example.org\n"Piet Nel, Jr.",p@example.org',
])('%j gives the same names', async (file) => {
  expect(await people(file)).toEqual(['Jörg Bär', 'Piet Nel, Jr.']);
});

test.each([
  [['Ute', 'Ola', 'Nick', 'Piet']],
  [['Nick', 'Gary Player']],
  [['Ute', 'Ola', 'Piet', 'Guest', 'Eva']],
  [['Ute |Gases', '||Naobeb', '//Hoab', '/Uirab', '!Nanub', '#Oaseb']],
  [['Ute |Gases', 'Ola ||Naobeb']],
  [['Franz List', 'Ute Feierabend']],
  [['50 Cent', '-Ben', "'t Hart", '007']],
  [['"Big" Jim', 'Total Recall', 'Van', '<b>Ute</b>', 'ǃNanseb', 'مريم']],
  [['Ute', 'Nel, Piet', 'Ola']],
])('%j are names as they stand', async (names) => {
  expect(await people(names.join('\n'))).toEqual(names);
});

test('under a lone heading, commas belong to the names', async () => {
  expect(await people('Name\nBär, Jörg\nNel, Piet')).toEqual(['Bär, Jörg', 'Nel, Piet']);
});

test.each(['en', 'de'])('a CSV that Knobel wrote in %s gives its names back', async (language) => {
  const names = ['=1+1', '@home', '-Ben', '007', 'True', 'a;=1', '"Q", Jr.'];
  expect(
    await people(
      csvOf(
        [['Name', 'Games'], ...names.map((name) => [name, '3'])],
        textFor('namibia', { language }).csvSeparator,
        [0],
      ),
    ),
  ).toEqual(names);
});

test('every row is shown under its line, with what it was taken for', async () => {
  const { rows } = await read('Friday\n\nName,Team,Note\nUte,-,"two\nlines"\n,Kudu\nOla,1. FC Kudu\nPlayer 2\nTotal,2');
  expect(rows.map(({ line, note }) => `${line} ${note.kind}`).join()).toBe(
    '1 title,3 heading,4 new,6 nameless,7 new,8 made-up,9 total',
  );
});

const MERGED = 'Name,Team\nUte,Kudu\nOla,\nPiet,Möwen\nJörg,';
const NAMESAKES = 'Name,Team\nUte,Kudu\nUte,Möwen';

test.each([
  ['Bär,Jörg\nNel,Piet', 'column name 0,1', { columns: { surname: 'A', 'first-name': 1 } }, ['Jörg Bär', 'Piet Nel']],
  ['Bär, Jörg\nNel, Piet', 'column name 0,1', { separator: '' }, ['Bär, Jörg', 'Nel, Piet']],
  ['Friday\nPlayer 1,Player 2\nUte,Ola', 'column name 0,1', { columns: { name: 'player 2' } }, ['Ola']],
  ['Name,Team,Mannschaft\nUte,Kudu,Möwen', 'column team 1,2', { columns: { team: null } }, ['Ute']],
  ['Team\nKudu', 'column name 0', { columns: { name: 0, team: null } }, ['Kudu']],
  ['Wer,Wo,Team\nUte,Bar,Kudu', 'column name 0,1', { columns: { name: 'Wer' } }, ['Ute / Kudu']],
  ['Wer,Woher\nUte,Bar', 'column name 0,1', { columns: { name: 'Wer', team: 'Woher' } }, ['Ute / Bar']],
  ['Wer,Woher\nUte,Bar', 'column name 0,1', { heading: 1, columns: { name: 0 } }, ['Ute']],
  [MERGED, 'merged team 3,5', { merged: true }, ['Ute / Kudu', 'Ola / Kudu', 'Piet / Möwen', 'Jörg / Möwen']],
  [MERGED, 'merged team 3,5', { merged: false }, ['Ute / Kudu', 'Ola', 'Piet / Möwen', 'Jörg']],
  [NAMESAKES, 'namesake 3', { cells: { '3:0': ' Ute B ' } }, ['Ute / Kudu', 'Ute B / Möwen']],
  ['Name;Geburtsdatum\nUte;1.2.1950\nUte;3.4.1985', 'namesake 3', { cells: { '3:0': 'Ute B' } }, ['Ute', 'Ute B']],
  [NAMESAKES, 'namesake 3', { ticks: { 2: false } }, ['Ute / Möwen']],
  ['Name,Mail\nUte,a@example.org\nUte,b@example.org', 'namesake 3', { ticks: { 3: true } }, ['Ute', 'Ute']],
  ['name,team\nPiet Nel, Jr.,Kudu', 'extra-cells 2', { cells: { '2:1': 'Kudu', '2:2': '' } }, ['Piet Nel / Kudu']],
  ['name,team\n"Ute\nOla",Kudu', 'bad-name 2', { cells: { '2:0': 'Ute' } }, ['Ute / Kudu']],
  [`Ute\n${'n'.repeat(41)}`, 'bad-name 2', { ticks: { 2: false } }, ['Ute']],
  [`name,team\nUte,${'t'.repeat(41)}`, 'bad-team 2', { cells: { '2:1': '' } }, ['Ute']],
  [Buffer.from('Ute\nM\x81ller', 'latin1'), 'garbled 2', { encoding: 'cp850' }, ['Ute', 'Müller']],
])('%j asks about %s, and %j settles it', async (file, asked, choices, names) => {
  expect([await people(file), await people(file, choices)]).toEqual([asked, names]);
});

test('choosing one column leaves the question about another open', async () => {
  const columns = { name: null, surname: 2, team: 3 };
  expect(await people('First name,First name,Last name,Side\nUte,Uschi,Nel,Kudu', { columns })).toBe(
    'column first-name 0,1',
  );
});

test('a row that was left out can be ticked', async () => {
  expect(await people('Ute\nTotal', { ticks: { 2: true } })).toEqual(['Ute', 'Total']);
});

test.each([
  ['name,team\nUte,Kudu\n"Ola,Kudu\nPiet,Kudu', /^Line 3 has a quotation mark/],
  ['', /no names/],
  ['Anna Müller\nBen O’Neill\nCleo Botha\nDirk van Wyk\0\n', /not a list/],
  ['PK\x03\x04\x14\0', /not an xlsx workbook/],
  [Buffer.from('d0cf11e0a1b11ae1', 'hex'), /old or a password-protected/],
  [Buffer.from('89504e470d0a1a0a0000000d', 'hex'), /not a list/],
  ['{\\rtf1\\ansi Ute}', /not a list/],
])('%j is refused', async (file, message) => {
  expect(await people(file)).toMatch(message);
});

test('a column that is not there is refused, with those that are', async () => {
  expect(await people(CLEAN, { columns: { team: 'Side' } })).toBe('There is no column “Side”. Pick from: name, team.');
});

test('5,000 names and 5 MB are the most', async () => {
  const list = (count) => `Name,Team\n${Array.from({ length: count }, (_, at) => `Guest ${at},Kudu\n`).join('')}`;
  expect(await people(list(5000))).toHaveLength(5000);
  for (const file of [list(5001), list(50_000), 'Ute,'.repeat(20_000)]) expect((await read(file)).why).toBe('too-many');
  expect(await people('Ute'.padEnd(5e6))).toEqual(['Ute']);
  expect((await read('Ute'.padEnd(5e6 + 1))).why).toBe('too-large');
});
