import { expect, test } from 'vitest';
import { readLineUp, toggled } from '../../../renderer/console/game/line-up';
import { searchOf } from '../../../renderer/ui/search';
import { padOnHost } from './pad-on-host';

const NAMES = ['Anna', 'Ben', 'Cleo', 'Dirk', 'Esi', 'Femi', 'Gus', 'Hana', 'Ines', 'Jo', 'Kai'];
const seat = (...players) => ({ type: 'new-game', rules: 'schocken', players, house: { maxPlayers: 12 } });

/** Eleven regulars who have finished no game, and so come by name. Two stand-ins have the table. */
const pub = () => padOnHost(seat(...NAMES), seat('Player 1', 'Spieler 2'));

test.each([
  ['312 ⏎', ['Cleo', 'Anna', 'Ben']],
  ['31. 2 ⏎', ['Cleo', 'Ben']],
  ['9 0 2 0 1 ⏎', ['Ines', 'Kai', 'Anna']],
  ['12 0 . 1 ⏎', ['Anna', 'Jo']],
  ['1 .. + 23 ⏎', ['Ben', 'Cleo']],
])('from the regulars, %s seats %j', async (keys, players) => {
  const { type, last } = await pub();
  await type(`09 3 + ${keys} +`);
  expect(last()).toEqual({ type: 'new-game', rules: 'schocken', players });
});

test('stand-ins of either language are not offered', async () => {
  const { type, prompt } = await pub();
  await type('09 3 + 0');
  expect(prompt().choices.flatMap(({ key, label }) => (/[1-9]/.test(key) ? label : []))).toEqual(['Jo', 'Kai']);
});

test.each([
  ['a second seat for one regular', '11', /Anna has a seat already/, 1],
  ['a game for one', '1⏎', /two|2/, 1],
  ['a sixth at Knoble', '123456', /5/, 5],
])('%s is refused, and the line-up stays', async (_, keys, why, seated) => {
  const { type, pad, prompt } = await pub();
  await type(`09 2 + ${keys}`);
  expect(pad.remark).toEqual({ text: expect.stringMatching(why), refusal: true });
  expect(prompt().lines).toEqual(NAMES.slice(0, seated).map((name, at) => `${at + 1}. ${name}`));
});

test('with no regulars, the pad says how to get some', async () => {
  const { type, pad, prompt } = await padOnHost();
  await type('⏎1+');
  expect(pad.remark.text).toMatch(/^No regulars yet/);
  expect(prompt().title).toBe('No game is on');
});

test.each([
  ['061 + 1 ⏎', { type: 'join', name: 'Ben' }],
  ['063 2 + 0 1', { type: 'rename', seat: 2, name: 'Kai' }],
])('%s takes a regular who has no seat', async (keys, command) => {
  const { type, last } = await padOnHost(seat(...NAMES), seat('Anna', 'Player 2'), '1 starts');
  await type(keys);
  expect(last()).toEqual(command);
});

test('a regular’s button adds a name with a comma whole, and takes it off again', () => {
  const regulars = ['Meyer, Jo'];
  expect(readLineUp(toggled([], 'Meyer, Jo').join('\n'), regulars)).toEqual(['Meyer, Jo']);
  expect(readLineUp('Meyer, Kai', regulars)).toEqual(['Meyer', 'Kai']);
  expect(toggled(['Anna', 'meyer, jo'], 'Meyer, Jo')).toEqual(['Anna']);
});

test.each([
  ['jurg', ['Jürgen']],
  ['OWLS', ['Jürgen', 'Anna']],
  ['owls annie', ['Anna']],
  ['null', []],
])('searching for %s finds %j', (typed, names) => {
  const search = searchOf([
    { name: 'Jürgen', team: 'Owls', aliases: [] },
    { name: 'Anna', team: 'Owls', aliases: [{ name: 'Annie' }] },
    { name: 'Ben', team: null, aliases: [] },
  ]);
  expect(search(typed).map(({ name }) => name)).toEqual(names);
});

test('the same players again are those with names of their own', async () => {
  const { type, last } = await padOnHost(seat('Anna', 'Player 2', 'Former player 1', 'Ben'));
  await type('09 3 ⏎ +');
  expect(last()).toMatchObject({ type: 'new-game', players: ['Anna', 'Ben'] });
});
