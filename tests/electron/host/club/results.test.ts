import { expect, test } from 'vitest';
import { knobel } from '../../cli';
import { contentsOf, fileWith, freshFolder } from '../../folder';
import { workbook } from '../sheet/workbooks';
import { Club } from './club';

const PAST = `Datum;Name;Spiele;Verloren;Hälften;Strafen;Gezahlt
6.3.2020;Ute;6;1;3;2,50 €;2,50
;Ola;6;3;5;1.012,40;
;Piet;3;2;4;3,-;10
;Summe;15;6;12;1.017,90;12,50
Fr, 03.04.20;Ute;4;4;;0,50;-
3. April 2020;Ola;4;0;;;`;

const league = async (club, period = {}) =>
  (await club.must('league', period)).rows.map(({ name, games, losses, expected, imported }) =>
    [name, games, losses, expected, imported].join(' '),
  );

test('results count in the league by each night’s own totals, and in the balances', async () => {
  const club = new Club();
  expect(await club.bring('importResults', PAST)).toEqual({});
  club.play('new schocken Ute Ola', 'Ola loses the game').restart();
  expect(await league(club)).toEqual(['Ola 11 4 4.9 10', 'Ute 11 5 4.9 10', 'Piet 3 2 1.2 3']);
  expect(await league(club, { from: '2020-04-01', to: '2020-12-31' })).toEqual(['Ola 4 0 2 4', 'Ute 4 4 2 4']);
  expect(await club.owed()).toEqual({ Ola: 101_240, Piet: -700, Ute: 50 });
  await club.openBook();
  await club.bring(
    'importResults',
    'Datum;Name;Gezahlt\n9.1.2026;Ute;-,50\n;Kassenstand;9\n;Übertrag;5\n;Summe Januar;1',
  );
  expect((await club.must('cashReport', {})).till).toMatchObject({ after: 50, elsewhere: 1250 });
});

test('nor does a rename or an erasure make a file new', async () => {
  const club = new Club();
  await club.bring('importResults', PAST);
  await club.must('changePerson', { id: club.idOf('Ute'), name: 'Ute Meier' });
  await club.must('erasePerson', { id: club.idOf('Ola') });
  await club.bring('importResults', `${PAST}\n1.5.2020;Ute;;;;1,00;`);
  expect(await club.owed()).toEqual({ 'Former player 1': 101_240, Piet: -700, 'Ute Meier': 150 });
});

test('a regular’s row is new though an erased person had the same figures that night', async () => {
  const club = new Club();
  await club.bring('importResults', 'Datum;Name;Strafen\n6.3.2020;Ola;2\n3.4.2020;Ute;1');
  await club.must('erasePerson', { id: club.idOf('Ola') });
  await club.bring('importResults', 'Datum;Name;Strafen\n6.3.2020;Ute;2');
  expect(await club.owed()).toEqual({ 'Former player 1': 200, Ute: 300 });
});

test('someone who was only fined has played no game, and “unpaid” is no payment', async () => {
  const club = new Club();
  await club.bring(
    'importResults',
    'Date;Name;Games;Lost;Fines;Unpaid\nMaandag 6 Julie 2020;Ute;4;3;;\n;Ola;4;1;;\n;Piet;-;-;3;3',
  );
  expect(await league(club, { from: '2020-07-06' })).toEqual(['Ola 4 1 2 4', 'Ute 4 3 2 4']);
  expect(await club.owed()).toEqual({ Piet: 300 });
});

test('the same file again adds nothing, also after a merge, and a longer one only its new rows', async () => {
  const club = new Club();
  await club.bring('importResults', PAST);
  await club.must('mergePeople', { from: club.idOf('Piet'), into: club.idOf('Ola') });
  const before = contentsOf(club.data);
  expect(await club.bring('importResults', PAST)).toEqual({});
  expect(contentsOf(club.data)).toEqual(before);
  await club.bring('importResults', `${PAST}\n1.5.2020;Eva;1;1`);
  expect((await club.must('pastBatches')).batches).toMatchObject([
    { rows: 1 },
    { rows: 5, from: '2020-03-06', to: '2020-04-03' },
  ]);
});

test('a whole import can be taken back, and made again', async () => {
  const club = new Club();
  await club.bring('importResults', PAST);
  await club.must('reverseEntry', { number: 1 });
  expect([await league(club), await club.owed()]).toEqual([[], {}]);
  await club.bring('importResults', PAST);
  expect(await league(club)).toHaveLength(3);
});

test.each([
  ['01/02/2020', '13/02/2020', {}, '2020-02-01'],
  ['01/02/2020', '02/13/2020', {}, '2020-01-02'],
  ['01/02/2020', '03/02/2020', { dayFirst: false }, '2020-01-02'],
  ['01/02/2020', '03/02/2020', {}, 'dates'],
  ['13/02/2020', '02/13/2020', {}, 'dates'],
])('%s beside %s, with %j, is %s', async (one, other, choices, result) => {
  const { questions, rows } = await new Club().bring('previewResults', `Date,Name\n${one},Ute\n${other},Ute`, choices);
  expect(questions[0]?.kind ?? rows[1].note.result.night).toBe(result);
});

test.each([
  ['31.2.2020;Ute', 'unreadable'],
  ['6.3.2030;Ute', 'future'],
  ['6.3.2020;Eva;2;3', 'too-many-losses'],
  ['6.3.2020;Eva;2,5', 'unreadable'],
  ['6.3.2020;Eva;;;;1.234', 'unreadable'],
  ['6.3.2020;Ute;7;1', 'differs'],
  ['1.5.2020;Eva\n;eva', 'twice'],
])('%j is in doubt, and keeps the file out', async (rows, kind) => {
  const club = new Club();
  await club.bring('importResults', PAST);
  const file = `${PAST.split('\n')[0]}\n${rows}`;
  expect((await club.bring('previewResults', file)).rows.at(-1)).toMatchObject({
    doubt: expect.any(String),
    note: { kind },
  });
  expect((await club.bring('importResults', file)).why).toBe('in-doubt');
});

test.each([
  ['score', ['Ola', 'Ute', 'Piet']],
  ['share', ['Ola', 'Ute', 'Piet']],
  ['losses', ['Piet', 'Ola', 'Ute']],
])('a season ranked by %s has the order %j', async (rankBy, names) => {
  const club = new Club();
  await club.bring('importResults', PAST);
  await club.must('setLeague', { minGames: 1 });
  expect((await club.must('league', { rankBy })).rows.map(({ name, place }) => [name, place])).toEqual(
    names.map((name, at) => [name, at + 1]),
  );
});

test('the share of games lost, unlike the score, takes no account of the table’s size', async () => {
  const club = new Club().play('new schocken Ute Ola', 'Ute loses the game', 'rematch', 'Ola loses the game');
  club.play(
    'new schocken Piet A B C D E',
    'Piet loses the game',
    'rematch',
    'A loses the game',
    'rematch',
    'A loses the game',
  );
  await club.must('setLeague', { minGames: 1 });
  const ahead = async (rankBy) =>
    (await club.must('league', { rankBy })).rows.find(({ name }) => ['Ute', 'Piet'].includes(name)).name;
  expect([await ahead('score'), await ahead('share')]).toEqual(['Ute', 'Piet']);
});

test('a player’s page has his nights, and his record against each of the others', async () => {
  const club = new Club();
  await club.bring('importResults', PAST);
  club.play(
    'new schocken Ute Ola Piet',
    'Piet loses the game',
    'rematch',
    'Ola loses the game',
    'new schocken Piet Ute',
    'Piet loses the game',
  );
  expect(await club.must('player', { id: club.idOf('Piet') })).toMatchObject({
    held: 3,
    nights: [
      { night: '2020-03-06', games: 3, imported: true },
      { night: '2026-01-09', games: 3, losses: 2, imported: false },
    ],
    rivals: [
      { name: 'Ute', games: 3, own: 2, theirs: 0 },
      { name: 'Ola', games: 2, own: 1, theirs: 1 },
    ],
  });
});

test('knobel results import reads a workbook, and knobel balances needs no currency', async () => {
  const data = freshFolder();
  const file = fileWith(
    await workbook({
      Abende: [
        ['Wann', 'Name', 'Strafen', 'Gezahlt'],
        [new Date('2020-03-06'), 'Ute', 6.35, 10],
      ],
    }),
  );
  const run = (...flags) => knobel('results', 'import', file, ...flags, '--data', data);
  expect(await run()).toMatchObject({ exitCode: 1, stderr: expect.stringContaining('--column date="Wann"') });
  expect((await run('--column', 'date=Wann')).stdout).toContain('1 result added.');
  expect((await run('--column', 'date=Wann')).stdout).toContain('0 results added, 1 imported already.');
  expect(JSON.parse((await knobel('balances', '--json', '--data', data)).stdout)).toEqual([
    { name: 'Ute', owes: -365 },
  ]);
});
