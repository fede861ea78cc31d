import { expect, test } from 'vitest';
import { range } from '../../../engine/list';
import { schedule } from '../../../engine/tournament/schedule';
import { crowd } from '../notation';
import { fixedRounds, knockOut, objection, PLAN, run, seatedAt, stage, view } from './notation';

const fields = (plan, players) =>
  schedule({ ...PLAN, ...plan }, players).map((round) => `${round.players} at ${round.tables}`);

test('72 players at nine tables play four rounds, which is shown before the draw', () => {
  const cup = run(knockOut({ tableSize: 8, through: null }), `enter ${crowd(72).join(' ')}`);
  expect(view(cup).schedule).toEqual([
    { players: 72, tables: 9, through: 3 },
    { players: 27, tables: 4, through: 4 },
    { players: 16, tables: 2, through: 4 },
    { players: 8, tables: 1, through: null },
  ]);
  expect(view(run(cup, 'draw', 'start')).schedule).toEqual(view(cup).schedule);
});

test.each(range(3, 12))('up to 72 players at tables of %i need no more than four rounds', (tableSize) => {
  const rounds = range(2, 72).map((players) => fields({ tableSize, through: null }, players).length);
  expect(Math.max(...rounds)).toBeLessThanOrEqual(4);
});

test('the organiser’s own number goes through, however long that takes', () => {
  expect(fields({ tableSize: 8, through: 4 }, 72)).toEqual(['72 at 9', '36 at 5', '20 at 3', '12 at 2', '8 at 1']);
});

test('someone goes out at every table, however many are to go through', () => {
  expect(fields({ tableSize: 4, through: 4 }, 7)).toEqual(['7 at 2', '5 at 2', '3 at 1']);
});

test('in fixed rounds everyone plays each round', () => {
  expect(fields({ format: 'rounds', tableSize: 8, rounds: 3 }, 72)).toEqual(['72 at 9', '72 at 9', '72 at 9']);
});

test('between rounds the plan may change, but not its format or its rules', () => {
  const cup = run(seatedAt(fixedRounds({ rounds: 1 }), 'Anna Ben'), 'table 1: Anna 1, Ben 2');
  const replan = (change) => ({ type: 'plan', plan: { ...cup.plan, ...change } });
  expect([stage(cup), stage(run(cup, replan({ rounds: 2 })))]).toEqual(['decided', 'between']);
  expect(objection(cup, replan({ format: 'knock-out' }))).toBe('plan-fixed');
  expect(objection(cup, replan({ house: { deckels: 9 } }))).toBe('plan-fixed');
});

test('a table is no larger than the rules seat', () => {
  expect(objection(knockOut(), { type: 'plan', plan: { ...PLAN, rules: 'knoble', tableSize: 6 } })).toBe('table-size');
});
