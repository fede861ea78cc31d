import { expect, test } from 'vitest';
import { effectOf } from '../../../engine/tournament/result';
import {
  fixedRounds,
  knockOut,
  objection,
  orderOf,
  places,
  run,
  seatedAt,
  seating,
  stage,
  tally,
  through,
  ties,
  view,
} from './notation';

const semis = seatedAt(knockOut(), 'A B C | D E');
const drawn = run(semis, 'table 1: A 1, B 2, C 3', 'table 2: D 1, E 2', 'seat A D');
const effect = (cup, step) => effectOf(cup, orderOf(step, cup));
const NO_EFFECT = { undeserving: [], deserving: [], tied: [] };

test('a slip stands in for the table’s own games, until it is taken away', () => {
  const scored = run(semis, {
    type: 'played',
    table: 2,
    games: [{ startedAt: 1, tallies: ['D 1', 'E 2'].map(tally) }],
  });
  expect(through(scored)).toEqual(['D']);
  expect(through(run(scored, 'table 2: D 2, E 1'))).toEqual(['E']);
  expect(run(scored, 'table 2: D 2, E 1', 'table 2: no slip')).toEqual(scored);
});

test.each(['D 1', 'D 1, D 2', 'D 1, A 2', 'D 1, E 2, A 3', 'D 2-4-80, E 1'])(
  '"%s" is no slip for D and E’s game',
  (slip) => {
    expect(objection(semis, `table 2: ${slip}`)).toBe('bad-slip');
  },
);

test('a slip needs a table that has started', () => {
  expect(objection(semis, 'table 3: D 1, E 2')).toBe('no-such-table');
  expect(objection(drawn, 'table 1: A 1, D 2')).toBe('not-now');
});

test('a slip that a draw rests on can be changed, but not taken away', () => {
  expect(objection(drawn, 'round 1 table 2: no slip')).toBe('slip-needed');
});

test('a correction says what it does to the later draw', () => {
  expect(effect(drawn, 'round 1 table 1: A 1, B 3, C 2')).toEqual({
    laterRounds: 1,
    laterStarted: false,
    ...NO_EFFECT,
  });
  expect(effect(drawn, 'round 1 table 1: A 2, B 1, C 3')).toMatchObject({ undeserving: ['A'], deserving: ['B'] });
  expect(effect(run(drawn, 'start'), 'round 1 table 1: A 1, B 1, C 3')).toMatchObject({
    laterStarted: true,
    undeserving: [],
    tied: ['A', 'B'],
  });
});

test('in fixed rounds it changes no draw', () => {
  const cup = run(seatedAt(fixedRounds(), 'A B'), 'table 1: A 1, B 2', 'draw', 'start');
  expect(effect(cup, 'round 1 table 1: A 2, B 1')).toMatchObject(NO_EFFECT);
  expect(places(run(cup, 'round 1 table 1: A 2, B 1'))).toBe('1 B, 2 A');
});

test('the later draw is kept, or discarded with what was played in it', () => {
  const final = run(drawn, 'start', 'table 1: A 1, D 2');
  expect(seating(run(final, 'round 1 table 1: A 2, B 1, C 3'))).toBe('A D');
  const cup = run(final, 'round 1 table 1 discarding: A 2, B 1, C 3');
  expect([stage(cup), through(cup)]).toEqual(['between', ['B', 'D']]);
});

test('drawing again can’t pass over those whom a correction has left tied', () => {
  const cup = run(drawn, 'round 1 table 1: A 1, B 1, C 3');
  expect(objection(cup, 'seat A D')).toBe('not-now');
  expect(ties(run(cup, 'undraw'))).toEqual(['through: A B']);
});

test('someone who withdrew in a discarded round is called to no roll-off', () => {
  const cup = run(drawn, 'start', 'A withdraws', 'round 1 table 1 discarding: A 1, B 1, C 3');
  expect([ties(cup), through(cup)]).toEqual([[], ['B', 'D']]);
});

test('a correction after the prizes takes the podium down, to be announced again', () => {
  const finished = run(drawn, 'round 1 table 2: D 1, E 9', 'start', 'table 1: A 1, D 2', 'finish');
  const cup = run(finished, 'table 1: A 2, D 1');
  expect(view(cup).podium).toBeNull();
  expect(view(run(cup, 'finish')).podium.prizes[0].id).toBe('D');
});
