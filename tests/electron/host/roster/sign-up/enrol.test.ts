import { expect, test } from 'vitest';
import { newcomer } from '../../../../../electron/host/roster/people';
import { textFor } from '../../../../../text/languages';
import { signUpNote } from '../../../../../text/sign-up-notes';
import { contentsOf } from '../../../folder';
import { asking } from '../../../page';
import { Pub } from '../../../pub';

const send = (pub, call, list, role) => asking(pub, call, { file: Buffer.from(list).toString('base64') }, role);
const teams = (pub) => pub.host.settings.current.roster.map(({ name, team }) => [name, team]);

const alike = ({ rows }) => rows.filter(({ note }) => note.kind === 'alike');

function withRegulars() {
  const pub = new Pub();
  const roster = [
    { ...newcomer('Jörg Bär', 'j'), aliases: [{ id: 'b', name: 'Bärchen' }] },
    { ...newcomer('Ute', 'u'), team: 'Kudu', retired: true },
  ];
  pub.host.settings.save({ roster });
  return pub;
}

const LIST = 'Name,Team\nbärchen,Möwen\nUte,Möwen\nOla,\nOLA,Kudu\nJörg Bär,Kudu\nJoerg Baer,\nO-la,';

test('a preview tells of everyone, and stores nothing', async () => {
  const pub = withRegulars();
  const before = contentsOf(pub.data);
  const { rows } = await send(pub, 'previewImport', LIST);
  expect(rows.map((row) => signUpNote(row, textFor()))).toEqual([
    'headings',
    'bärchen (Möwen): known as Jörg Bär',
    'Ute (Möwen): known already; stays in Kudu; retired',
    'Ola: new',
    'OLA (Kudu): also in line 4, and counts once',
    'Jörg Bär (Kudu): also in line 2, and counts once',
    'Joerg Baer: new, but like the regular Jörg Bär',
    'O-la: new, but like Ola in line 4',
  ]);
  expect(contentsOf(pub.data)).toEqual(before);
});

test('an import stores what the preview told, and a second one changes nothing', async () => {
  const pub = withRegulars();
  const { people } = await send(pub, 'importPlayers', LIST);
  expect(teams(pub.restart())).toEqual([
    ['Jörg Bär', 'Möwen'],
    ['Ute', 'Kudu'],
    ['Ola', 'Kudu'],
    ['Joerg Baer', null],
    ['O-la', null],
  ]);
  expect(people).toEqual(pub.host.settings.current.roster.map(({ id, name }) => ({ id, name })));
  const before = contentsOf(pub.data);
  expect(await send(pub, 'importPlayers', LIST)).toEqual({ people });
  expect(contentsOf(pub.data)).toEqual(before);
});

test.each([
  ['Jorg Bar', 1],
  ['JörgBär', 1],
  ['Bär, Jörg', 1],
  ['Barchen', 1],
  ['Jörg Bahr', 0],
])('%s is like %i of the regulars', async (name, count) => {
  expect(alike(await send(withRegulars(), 'previewImport', `Name\n${name}`))).toHaveLength(count);
});

test.each(['Søren\nSoren', 'Michał\nMichal', 'Kjær\nKjaer'])('%j are nearly the same', async (list) => {
  expect(alike(await send(new Pub(), 'previewImport', list))).toMatchObject([{ line: 2, note: { line: 1 } }]);
});

test('whoever was imported keeps his id at the table', async () => {
  const pub = new Pub();
  const { people } = await send(pub, 'importPlayers', 'Anna\nBen');
  expect(pub.play('new namibia Anna Ben').view.players).toMatchObject(people);
});

test('one bad line keeps the whole list out', async () => {
  const pub = new Pub();
  expect(await send(pub, 'importPlayers', `Ola\n${'n'.repeat(41)}`)).toMatchObject({ why: 'in-doubt' });
  expect(teams(pub)).toEqual([]);
});

test.each(['previewImport', 'importPlayers'])('%s is for the operator', async (call) => {
  expect(await send(new Pub(), call, 'Ola', { kind: 'scorer', table: 1 })).toMatchObject({ code: 'forbidden' });
});
