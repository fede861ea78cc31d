import { expect, test } from 'vitest';
import { Pub, START } from '../../pub';

const join = (name) => new Pub().play(...START).send({ type: 'join', name });
const ids = ({ players }) => Object.fromEntries(players.map(({ name, id }) => [name, id]));

test.each([
  ['trimmed', ' \tDirk\u00a0', 'Dirk'],
  ['normalised', 'Zoe\u0308', 'Zoë'],
  ['counted after both', ` ${'e\u0301'.repeat(40)} `, 'é'.repeat(40)],
  ['counted in characters', '𝔄'.repeat(40), '𝔄'.repeat(40)],
  ['kept as text', '<b>Ben</b>', '<b>Ben</b>'],
])('a name is %s', (_, typed, name) => {
  expect(join(typed).table.players[3].name).toBe(name);
});

test.each(['', '   ', '\u200b', 'x'.repeat(41), 'Di\nrk', 'Di\0rk', '\u001b[31mDirk'])('%j is no name', (name) => {
  expect(join(name)).toMatchObject({ code: 'bad-command', detail: expect.stringMatching(/^name must/) });
});

test('names at a table differ by more than case, spaces around them, or how an accent is spelt', () => {
  const answer = new Pub().send({ type: 'new-game', rules: 'namibia', players: ['Zoë', ' ZOE\u0308'] });
  expect(answer.code).toBe('name-taken');
});

test('a known name is the same person in any case, at any table, after a restart', () => {
  const pub = new Pub().play(...START, 'Dirk joins');
  const first = ids(pub.view);

  pub.restart().playAt(2, 'new knoble DIRK Eva', 'anna joins');

  const second = ids(pub.host.tables.view(2));
  expect(second).toMatchObject({ DIRK: first.Dirk, anna: first.Anna });
  expect(new Set([...Object.values(first), second.Eva]).size).toBe(5);
  expect(ids(pub.view)).toEqual(first);
});

test('a refused line-up adds nobody to the roster', () => {
  const pub = new Pub();
  pub.send('new knoble A B C D E F');
  expect(pub.host.settings.current.roster).toEqual([]);
});
