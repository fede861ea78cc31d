import { expect, test } from 'vitest';
import { drawDie } from '../../../../electron/host/tables/draw';
import { linesOf, Pub, START } from '../../pub';

const lastLine = (pub) => linesOf(pub.journal(1)).at(-1);

test('what fell is journalled as an ordinary throw, marked as drawn', () => {
  const pub = new Pub().play(...START);
  expect(pub.send('roll').events[0]).toEqual({ type: 'drawn', seat: 1 });
  expect(lastLine(pub)).toMatchObject({
    drawn: true,
    command: { type: 'throw', dice: pub.view.players[0].turn.thrown },
  });
  expect(lastLine(pub.play('641'))).not.toHaveProperty('drawn');
});

test('a restart, a redo and a repeated id never draw again', () => {
  const pub = new Pub().play(...START, '641');
  const { table } = pub.send('roll', { id: 'once' });
  expect(pub.restart().send('roll', { id: 'once' })).toEqual({ table, events: [] });
  expect(pub.play('undo', 'redo').view.players).toEqual(table.players);
});

test.each([
  ['one die in a roll-off', [START[0]], {}, 1],
  ['all but the ones', [...START, 'throw 541'], {}, 2],
  ['all but those kept', [...START, 'throw 551'], { keep: [5, 5] }, 1],
  ['all three when none is kept', [...START, 'throw 541'], { keep: [] }, 3],
  ['the rest after a turn', [...START, 'throw 664', 'turn'], {}, 2],
  ['three in a play-off', [...START, '111', '111', '641', 'play-off dots'], {}, 3],
])('a roll draws %s', (_, steps, fields, howMany) => {
  const pub = new Pub().play(...steps, { type: 'roll', ...fields });
  const { die, dice = [die] } = lastLine(pub).command;
  expect(dice).toHaveLength(howMany);
});

test('a covered throw is drawn only when the cup is lifted', () => {
  const pub = new Pub().play(...START, 'throw 541', 'cover', '641', '532');
  expect(pub.view.players[0].turn).toMatchObject({ kept: [1], thrown: [] });
  expect(linesOf(pub.journal(1)).filter(({ drawn }) => drawn)).toEqual([]);
  expect(pub.send('roll').events.slice(0, 2)).toEqual([
    { type: 'drawn', seat: 1 },
    { type: 'lifted', seat: 1 },
  ]);
  expect(lastLine(pub).command.dice).toHaveLength(2);
});

test.each([
  [[], {}, 'wrong-phase'],
  [[...START, 'throw 541'], { keep: [6] }, 'cannot-keep'],
  [[...START, 'throw 541'], { keep: [5, 4, 1] }, 'cannot-keep'],
  [[...START, '111', '111', '641'], {}, 'format-needed'],
])('after %j, a roll with %j is refused', (steps, fields, code) => {
  expect(new Pub().play(...steps).send('roll', fields).code).toBe(code);
});

test('a correction can’t ask for dice', () => {
  expect(new Pub().play(...START, '641').send('rev 3 was roll').code).toBe('bad-command');
});

test('every face turns up about equally', () => {
  const draws = Array.from({ length: 60_000 }, drawDie);
  // Ten standard deviations: fair dice miss it less than once in 10^20 runs.
  for (const face of [1, 2, 3, 4, 5, 6]) {
    expect(Math.abs(draws.filter((each) => each === face).length - 10_000)).toBeLessThan(915);
  }
});
