import { expect, test } from 'vitest';
import { range } from '../../../engine/list';
import { crowd } from '../notation';
import { fixedRounds, knockOut, objection, run, seating, stage, tables, view } from './notation';

const entered = (cup, people) => run(cup, `enter ${people.join(' ')}`);
const played = (cup) =>
  run(
    cup,
    'start',
    ...tables(cup).map((ids, at) => `table ${at + 1}: ${ids.map((id, seat) => `${id} ${seat}`).join(', ')}`),
  );
const SEEDS = range(1, 20);

test('the same seed gives the same tables, and another gives others', () => {
  const cup = entered(knockOut(), crowd(12));
  expect(seating(run(cup, 'draw 7'))).toBe(seating(run(cup, 'draw 8', 'draw 7')));
  expect(new Set(SEEDS.map((seed) => seating(run(cup, `draw ${seed}`)))).size).toBe(SEEDS.length);
});

test('any seat may fall to anyone, about as often as any other', () => {
  const cup = entered(knockOut(), crowd(6));
  const seats = range(1, 1200).map((seed) =>
    tables(run(cup, `draw ${seed}`))
      .flat()
      .indexOf('P1'),
  );
  for (const seat of range(0, 5)) expect(Math.abs(seats.filter((each) => each === seat).length - 200)).toBeLessThan(50);
});

test('there are as few tables as will do, and their sizes differ by at most one', () => {
  const cup = run(entered(knockOut({ tableSize: 8 }), crowd(26)), 'draw');
  expect(tables(cup).map(({ length }) => length)).toEqual([7, 7, 6, 6]);
});

test('teammates sit apart, in whatever case their team was typed', () => {
  const people = crowd(72).map((name, at) => `${name}:${at % 2 ? 'team' : 'TEAM'}${at % 9}`);
  const cup = entered(knockOut({ tableSize: 8 }), people);
  for (const seed of SEEDS) expect(view(run(cup, `draw ${seed}`)).clashes.teammates).toBe(0);
});

test('a team too large to keep apart is spread evenly, and the draw says so', () => {
  const cup = run(knockOut(), 'enter A:Dunes B:Dunes C:Dunes D:Dunes E F', 'draw');
  expect(view(cup).clashes).toEqual({ teammates: 2, opponents: 0 });
});

test('earlier opponents sit apart', () => {
  const cup = played(run(entered(fixedRounds({ tableSize: 8 }), crowd(72)), 'draw'));
  for (const seed of SEEDS) expect(view(run(cup, `draw ${seed}`)).clashes).toEqual({ teammates: 0, opponents: 0 });
});

test('parting teammates comes before parting earlier opponents', () => {
  const cup = played(run(fixedRounds(), 'enter A:Dunes B:Dunes C:Jetty D:Jetty', 'seat A C | B D'));
  const third = played(run(cup, { type: 'plan', plan: { ...cup.plan, rounds: 3 } }, 'seat A D | B C'));
  expect(view(run(third, 'draw')).clashes).toEqual({ teammates: 0, opponents: 2 });
});

test('a draw needs two, and seats everyone once', () => {
  expect(objection(knockOut(), 'enter A', 'draw')).toBe('too-few');
  for (const wrong of ['A B | C', 'A B | C A', 'A B C', 'A B | C X', 'A B C | D'])
    expect(objection(knockOut(), 'enter A B C D', `seat ${wrong}`), wrong).toBe('bad-draw');
});

const drawn = run(knockOut({ rules: 'knoble', tableSize: 5 }), 'enter A B C D E F G H', 'seat A B C D | E F G H');

test('the organiser moves and swaps people, or takes the draw back', () => {
  expect(seating(run(drawn, 'A moves to 2'))).toBe('B C D | E F G H A');
  expect(seating(run(drawn, 'A swaps with F'))).toBe('F B C D | E A G H');
  expect(stage(run(drawn, 'undraw'))).toBe('entries');
});

test('a move may not overfill a table, or leave someone alone', () => {
  expect(objection(drawn, 'A moves to 2', 'B moves to 2')).toBe('table-full');
  expect(objection(knockOut(), 'enter A B C D', 'seat A B | C D', 'A moves to 2')).toBe('table-empty');
  expect(objection(drawn, 'A moves to 3')).toBe('no-such-table');
  expect(objection(drawn, 'A swaps with X')).toBe('not-entered');
});

test.each(['A moves to 2', 'A swaps with F', 'undraw', 'draw'])(
  'once the round has started, "%s" is too late',
  (step) => {
    expect(objection(drawn, 'start', step)).toBe('not-now');
  },
);
