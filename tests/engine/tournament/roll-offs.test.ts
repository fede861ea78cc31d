import { expect, test } from 'vitest';
import { awaitsPrizes } from '../../../engine/tournament/progress';
import { fixedRounds, knockOut, objection, places, run, seatedAt, stage, through, ties } from './notation';

const semis = seatedAt(knockOut(), 'A B C | D E');
const level = run(semis, 'table 1: A 5, B 5, C 5', 'table 2: D 1, E 2');

test('a tie for going through holds up the draw, until the highest die has settled it', () => {
  expect([stage(level), ties(level), objection(level, 'draw')]).toEqual(['roll-off', ['through: A B C'], 'not-now']);
  const cup = run(level, 'roll-off A 2, B 6, C 2');
  expect([stage(cup), through(cup)]).toEqual(['between', ['B', 'D']]);
});

test('a tie that decides nothing stands', () => {
  const cup = run(semis, 'table 1: A 1, B 5, C 5', 'table 2: D 2, E 6');
  expect([ties(cup), places(cup)]).toEqual([[], '1 A, 2 D, 3 B, 3 C, 5 E']);
});

test('a table may roll off while others play', () => {
  expect(through(run(semis, 'table 2: D 1, E 1', 'roll-off D 1, E 2'))).toEqual(['E']);
});

test('those who throw the same throw again', () => {
  expect(ties(run(level, 'roll-off A 3, B 3, C 3'))).toEqual(['through: A B C']);
  expect(ties(run(level, 'roll-off A 6, B 6, C 1'))).toEqual(['through: A B']);
  expect(through(run(level, 'roll-off A 6, B 6, C 1', 'roll-off A 4, B 4', 'roll-off A 1, B 2'))).toEqual(['B', 'D']);
});

test('a roll-off is among just those who are tied, and can be taken back', () => {
  expect(objection(level, 'roll-off A 6, B 1')).toBe('no-such-tie');
  expect(run(level, 'roll-off A 6, B 2, C 1', 'unroll')).toEqual(level);
});

test('it stands when one of its losers goes home', () => {
  expect(through(run(level, 'roll-off A 2, B 6, C 1', 'C withdraws'))).toEqual(['B', 'D']);
});

test('it does not settle another tie that a correction makes', () => {
  expect(ties(run(level, 'roll-off A 2, B 6, C 1', 'table 1: A 5, B 5, C 9'))).toEqual(['through: A B']);
});

const last = seatedAt(fixedRounds({ rounds: 1, tableSize: 7 }), 'A B C D E F G');

test.each([
  ['first prize', 'A 1, B 1, C 3, D 4, E 5, F 6, G 7', ['prize: A B']],
  ['third prize', 'A 1, B 2, C 3, D 3, E 5, F 6, G 7', ['prize: C D']],
  ['the booby prize', 'A 1, B 2, C 3, D 4, E 5, F 7, G 7', ['booby: F G']],
  ['fourth place', 'A 1, B 2, C 3, D 4, E 4, F 6, G 7', []],
])('a tie for %s: %s', (_, slip, rollOffs) => {
  expect(ties(run(last, `table 1: ${slip}`))).toEqual(rollOffs);
});

test('the lowest die takes the booby prize', () => {
  const cup = run(last, 'table 1: A 1, B 2, C 3, D 4, E 5, F 7, G 7', 'roll-off F 1, G 2');
  expect(places(cup)).toMatch(/6 G, 7 F$/);
});

test('teams roll off for their prize', () => {
  const teams = seatedAt(fixedRounds({ rounds: 1 }), 'A:Dunes B:Jetty | C:Jetty D:Dunes');
  const cup = run(teams, 'table 1: A 1, B 2', 'table 2: C 3, D 4');
  expect(ties(cup)).toEqual(['team: Dunes Jetty']);
  expect(stage(run(cup, 'roll-off Dunes 1, Jetty 2'))).toBe('decided');
});

test('the prizes are awaited from the last game on, but not through a roll-off for a place in the next round', () => {
  const heats = run(seatedAt(knockOut(), 'A B | C D'), 'table 1: A 1, B 1', 'table 2: C 1, D 2');
  const final = run(seatedAt(knockOut(), 'A B C'), 'table 1: A 1, B 2, C 2');
  const decided = run(final, 'roll-off B 6, C 1');
  expect([heats, final, decided].map(stage)).toEqual(['roll-off', 'roll-off', 'decided']);
  expect([heats, final, decided, run(decided, 'finish')].map(awaitsPrizes)).toEqual([false, true, true, false]);
});
