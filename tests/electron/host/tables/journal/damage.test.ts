import fs from 'node:fs';
import { expect, test } from 'vitest';
import { inspect } from '../../../../../electron/host/backup/upkeep';
import { contentsOf } from '../../../folder';
import { Pub, START, WHOLE_GAME } from '../../../pub';

const garble = (line) => '#'.repeat(line.length);

/** Changes the lines with these numbers, and returns what the file then holds. */
function spoil(file, numbers, change = garble) {
  const lines = fs.readFileSync(file, 'utf8').split('\n');
  const text = lines.map((line, at) => (numbers.includes(at + 1) ? change(line) : line)).join('\n');
  fs.writeFileSync(file, text);
  return text;
}

test.each([
  ['garbled', garble],
  ['full of NULs', (line) => '\0'.repeat(line.length)],
  ['out of range', (line) => line.replace('[6,4,1]', '[6,4,9]')],
  ['out of order', (line) => line.replace('"rev":4', '"rev":2')],
  ['against the rules', (line) => line.replace('"hand"', '"turn"')],
])('at a line that is %s, the game is restored up to it and the whole file is kept', (_, change) => {
  const pub = new Pub().play(...START, '115', '641', '543');
  const damaged = spoil(pub.journal(1), [5], change);

  pub.restart();

  expect(pub.view).toMatchObject({ toPlay: 2, bank: 17 });
  expect(pub.view.rev).toBeGreaterThan(5);
  expect(pub.notices).toEqual([{ kind: 'journal-damaged', table: 1, line: 5, keptAt: expect.any(String) }]);
  expect(fs.readFileSync(pub.notices[0].keptAt, 'utf8')).toBe(damaged);
});

test.each([
  ['its last line', [7]],
  ['its last four lines', [4, 5, 6, 7]],
  ['its head', [1]],
  ['every line', [1, 2, 3, 4, 5, 6, 7]],
])('rev does not go down when a game loses %s, at that start or the next', (_, numbers) => {
  const pub = new Pub().play(...WHOLE_GAME, ...Array(30).fill('hum'), ...START, 'hum', 'hum', 'hum', 'hum');
  const before = pub.view.rev;

  const { view } = pub.restart(() => spoil(pub.journal(2), numbers));

  expect(view.rev).toBeGreaterThan(before);
  expect([pub.restart().view, pub.notices]).toEqual([view, []]);
  expect(pub.play('hum').restart().view.rev).toBe(view.rev + 1);
});

test('a game with no head gives way to the one before, and its number is not used again', () => {
  const pub = new Pub().play(...WHOLE_GAME, ...START);
  pub.restart(() => spoil(pub.journal(2), [1]));
  expect(pub.view).toMatchObject({ phase: 'over', loser: 2 });
  pub.play('rematch');
  expect([2, 3].map((game) => fs.existsSync(pub.journal(game)))).toEqual([false, true]);
});

test('damage to an earlier game, or at another table, leaves the game in play alone', async () => {
  const pub = new Pub().play(...WHOLE_GAME, ...START).playAt(2, ...START);
  const { players } = pub.view;
  pub.restart(() => [spoil(pub.journal(1), [4]), spoil(pub.journal(3, 2), [1])]);
  expect(pub.view).toMatchObject({ phase: 'round', players, undo: { rev: 6 } });
  await inspect(pub.host);
  expect(pub.notices).toMatchObject([{ table: 2 }, { kind: 'games-lost', first: [1, 3] }]);
});

test('damage that only an undo reaches is reported then', () => {
  const pub = new Pub().play(...WHOLE_GAME, START[0], START[0]);
  pub.restart(() => spoil(pub.journal(1), [5])).play('undo', 'undo');
  expect(pub.view).toMatchObject({ phase: 'round', stage: 2 });
  expect(pub.notices).toMatchObject([{ line: 5 }]);
});

test('a journal from a newer release stops the start, and is left as it is', () => {
  const pub = new Pub().play(...START);
  spoil(pub.journal(1), [1], () => '{"format":3}');
  const before = contentsOf(pub.data);
  expect(() => pub.restart()).toThrow(/000001\.jsonl was written by a newer Knobel/);
  expect(contentsOf(pub.data)).toEqual(before);
});
