import { expect, test } from 'vitest';
import { crowd } from '../notation';
import {
  fixedRounds,
  knockOut,
  objection,
  places,
  run,
  seatedAt,
  seating,
  stage,
  tables,
  through,
  view,
} from './notation';

const drawn = run(knockOut(), 'enter A B C D E', 'seat A B C | D E');
const started = run(drawn, 'start');
const between = run(started, 'table 1: A 1, B 2, C 3', 'table 2: D 1, E 2');

test('entering twice only changes the team', () => {
  expect(view(run(knockOut(), 'enter A:Dunes', 'enter A:Jetty')).entrants).toMatchObject([{ id: 'A', team: 'Jetty' }]);
});

test('a tournament takes 500', () => {
  expect(objection(knockOut(), `enter ${crowd(500).join(' ')}`, 'enter Anna')).toBe('too-many');
});

test('a latecomer joins the smallest table that is still playing', () => {
  expect(seating(run(drawn, 'enter F'))).toBe('A B C | D E F');
  expect(seating(run(started, 'enter F'))).toBe('A B C | D E F');
  expect(seating(run(started, 'table 2: D 1, E 2', 'enter F'))).toBe('A B C F | D E');
});

test('a draw with no chair for a latecomer is taken back', () => {
  expect(stage(run(knockOut({ rules: 'knoble', tableSize: 5 }), 'enter A B C D E', 'draw', 'enter F'))).toBe('entries');
});

test('a knock-out takes nobody after its first round', () => {
  expect(objection(between, 'enter F')).toBe('too-late');
  expect(objection(between, 'draw', 'enter F')).toBe('too-late');
});

test('in fixed rounds a latecomer plays from the next round, and has lost the games he missed', () => {
  const cup = run(seatedAt(fixedRounds({ games: 2 }), 'A B'), 'table 1: A 1-2-40, B 1-2-41', 'enter C', 'draw');
  expect(tables(cup).flat()).toContain('C');
  expect(view(cup).standings.at(-1)).toMatchObject({ id: 'C', lost: 2, legs: 4 });
});

test('a no-show is struck off a draw, and the tables are evened out', () => {
  const cup = run(drawn, 'D withdraws');
  expect(seating(cup)).toBe('A B | E C');
  expect(view(cup).entrants).toHaveLength(4);
});

test('a draw that would leave someone alone is taken back', () => {
  expect(stage(run(drawn, 'D withdraws', 'A withdraws'))).toBe('entries');
});

test('someone whose only opponent has gone is through', () => {
  expect(through(run(started, 'D withdraws'))).toEqual(['E']);
});

test('someone who withdraws keeps his record but no place, and the next best goes through', () => {
  const cup = run(between, 'A withdraws');
  expect(through(cup)).toEqual(['B', 'D']);
  expect(places(cup)).toBe('1 D, 2 B, 3 E, 4 C, - A');
  expect(view(cup).standings.at(-1).received).toBe(1);
});

test('a loser who goes home costs nobody his place in the next round', () => {
  const played = run(
    seatedAt(knockOut({ through: 2 }), 'A B C | D E F'),
    'table 1: A 1, B 2, C 3',
    'table 2: D 1, E 2, F 3',
  );
  const cup = run(played, 'C withdraws');
  expect(through(cup)).toEqual(['A', 'B', 'D', 'E']);
  expect(view(cup).schedule).toEqual(view(played).schedule);
});

test('someone who has withdrawn may come back', () => {
  expect(view(run(between, 'A withdraws', 'enter A'))).toEqual(view(between));
});

test('nobody comes back to a full table until it has finished', () => {
  const full = seatedAt(fixedRounds({ rules: 'knoble', tableSize: 5 }), 'A B C D E');
  const taken = run(full, 'A withdraws', 'enter F');
  expect(objection(taken, 'enter A')).toBe('chair-taken');
  expect(objection(taken, 'B withdraws', 'enter A')).toBeNull();
  const back = run(taken, 'table 1: A 1, B 2, C 3, D 4, E 5, F 6', 'enter A');
  expect(objection(back, 'table 1: no slip')).toBe('chair-taken');
  const stopped = run(taken, { type: 'call-time', tables: [{ due: 0, stopped: null }] }, 'enter A');
  expect(objection(stopped, 'resume')).toBe('chair-taken');
});

test('the last one left is the champion', () => {
  const cup = run(between, 'D withdraws', 'E withdraws', 'finish');
  expect(view(cup).podium.prizes[0].id).toBe('A');
});
