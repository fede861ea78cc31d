import { expect, test } from 'vitest';
import { readFileSync } from 'node:fs';
import { events, idle, legs, loser, play, view } from './notation';

/** The table after each line of an example game. */
function tablesOf(rules) {
  const lines = readFileSync(new URL(`../../resources/examples/${rules}.jsonl`, import.meta.url), 'utf8');
  let game = idle;
  return lines
    .trimEnd()
    .split('\n')
    .map((line) => (game = play(game, JSON.parse(line))));
}

test.each([
  ['namibia', 'Ben', { Anna: 1, Ben: 1, Cleo: 0, Dirk: 0 }, ['hum', 'turned', 'julie-triple', 'play-off', 'penalty']],
  ['knoble', 'Alf', { Alf: 1, Bess: 0, Colin: 1 }, ['hum', 'turned', 'julie', 'penalty']],
  ['schocken', 'Jörg', { Jörg: 1, Kati: 0, Lutz: 0, Mia: 1, Nils: 0 }, ['turned', 'aus']],
])('the %s example ends in a final, which %s loses', (rules, name, legsTaken, moments) => {
  const tables = tablesOf(rules);
  const game = tables.at(-1);
  expect(view(game)).toMatchObject({ rules, phase: 'over', stage: 'final' });
  expect(events(game)).toContain('game-over');
  expect(loser(game)).toBe(name);
  expect(legs(game)).toEqual(legsTaken);
  expect(tables.flatMap(events)).toEqual(expect.arrayContaining(moments));
});
