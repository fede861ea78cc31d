import { expect, test } from 'vitest';
import { fixedRounds, knockOut, objection, places, run, seatedAt, stage, tables, through, view } from './notation';

const podium = (cup) => {
  const { prizes, booby, team } = view(run(cup, 'finish')).podium;
  return { prizes: prizes.map(({ id }) => id).join(' '), booby: booby?.id, team: team?.id };
};

test.each([
  ['games lost', 'A 1-0-0, B 0-2-99'],
  ['then legs', 'A 0-1-0, B 0-0-99'],
  ['then deckels received', 'A 0-1-22, B 0-1-21'],
])('a table is ranked by %s, fewest first', (_, slip) => {
  expect(places(run(seatedAt(knockOut(), 'A B'), `table 1: ${slip}`))).toBe('1 B, 2 A');
});

const semis = run(
  seatedAt(knockOut({ tableSize: 4, through: 2 }), 'A B C D | E F G'),
  'table 1: A 4, B 3, C 2, D 1-2-50',
);
const between = run(semis, 'table 2: E 1, F 5, G 1-2-60');

test('a knock-out waits for every table, and then draws only those who are through', () => {
  expect([stage(semis), objection(semis, 'draw')]).toEqual(['playing', 'not-now']);
  expect(through(between)).toEqual(['B', 'C', 'E', 'F']);
  expect(tables(run(between, 'draw')).flat().sort()).toEqual(['B', 'C', 'E', 'F']);
});

test('its final starts from nothing, and everyone in it ranks above everyone who went out', () => {
  const cup = run(between, 'draw', 'start', 'table 1: F 1, B 2, C 30, E 1-2-99');
  expect(view(cup).rounds.map(({ final }) => final)).toEqual([false, true]);
  expect(places(cup)).toBe('1 F, 2 B, 3 C, 4 E, 5 A, 6 D, 7 G');
  expect(podium(cup)).toEqual({ prizes: 'F B C', booby: 'G' });
});

test('there is no podium until the winners are announced, and no announcing until they are known', () => {
  expect(objection(between, 'finish')).toBe('not-now');
  expect(view(run(between, 'draw', 'start', 'table 1: F 1, B 2, C 3, E 4')).podium).toBeNull();
});

test('nobody gets both a prize and the booby prize', () => {
  expect(podium(run(seatedAt(knockOut(), 'A B C'), 'table 1: A 1, B 2, C 3'))).toEqual({ prizes: 'A B C' });
});

const league = run(
  seatedAt(fixedRounds(), 'A:Dunes B:Jetty C:dunes | D:Dunes E'),
  ...['table 1: A 1-2-40, B 10, C 3', 'table 2: D 1-2-34, E 5', 'seat A D B | C E', 'start'],
  ...['table 1: A 1-2-45, D 2, B 1-2-30', 'table 2: C 4, E 1-1-17'],
);

test('fixed rounds rank players by their totals', () => {
  expect(places(league)).toBe('1 C, 2 E, 3 D, 4 B, 5 A');
  expect(view(league).standings.at(-1)).toMatchObject({ lost: 2, legs: 4, received: 85 });
  expect(objection(league, 'draw')).toBe('not-now');
});

test('and teams by their totals for each head', () => {
  expect(view(league).teams).toEqual([
    { place: 1, id: 'Jetty', members: 1, lost: 1, legs: 2, received: 40 },
    { place: 2, id: 'Dunes', members: 3, lost: 1, legs: 2, received: 128 / 3 },
  ]);
  expect(podium(league)).toEqual({ prizes: 'C E D', booby: 'A', team: 'Jetty' });
});

test('a closed tournament takes no more orders', () => {
  expect(objection(league, 'close', 'finish')).toBe('none-open');
});
