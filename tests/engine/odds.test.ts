import { expect, test } from 'vitest';
import { classOf } from '../../engine/hand';
import { faces, play, refused, started, view } from './notation';

const throwsOf = (dice) =>
  dice === 0 ? [''] : throwsOf(dice - 1).flatMap((rest) => [...'123456'].map((die) => rest + die));

test('the 216 throws fall into their classes', () => {
  const counts = { aus: 0, max: 0, triple: 0, street: 0, number: 0 };
  for (const dice of throwsOf(3)) counts[classOf(faces(dice), [])] += 1;
  expect(counts).toEqual({ aus: 1, max: 15, triple: 5, street: 24, number: 171 });
});

/** Plays out every throw that Ben can make, keeping each one, so that the odds are the engine's own. */
function chanceOfAus(game, turning, known = new Map()) {
  const { turn } = view(game).players[1];
  const ones = [...turn.kept, ...turn.thrown].filter((face) => face === 1).length;
  if (turn.state === 'done') return Number(ones === 3);
  if (turning && refused(game, 'turn') === null) return chanceOfAus(play(game, 'turn'), turning, known);

  const position = `${ones} after ${turn.throws}`;
  if (!known.has(position)) {
    const chances = throwsOf(3 - ones).map((dice) => chanceOfAus(play(game, `throw ${dice}`), turning, known));
    known.set(position, chances.reduce((a, b) => a + b) / chances.length);
  }
  return known.get(position);
}

test.each([
  ['schocken', 2, false, 1331, 46656],
  ['schocken', 2, true, 379, 11664],
  ['schocken', 3, false, 753571, 10077696],
  ['schocken', 3, true, 54271, 629856],
  ['namibia', 3, true, 507983, 5668704],
])('in %s, %i throws (turning: %s) make an Aus %i times in %i', (rules, throws, turning, times, outOf) => {
  const game = play(started(rules, 'Anna', 'Ben', 'Cleo'), `532 in ${throws}`);
  expect(chanceOfAus(game, turning)).toBeCloseTo(times / outOf, 12);
});
