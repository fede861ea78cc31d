import { expect, test } from 'vitest';
import { entriesUpTo, isMoveEntry } from '../../engine/entry';
import { knownCount } from '../../engine/records/league';
import { SIGHTINGS } from '../../engine/records/record';
import { seenOf } from '../../engine/records/seen';
import { play, started } from './notation';

/** Anna's Aus, Julies and hums. */
function seen(rules, steps) {
  const { latest } = play(started(rules, 'Anna', 'Ben', 'Cleo'), ...steps.split(', ')).timeline;
  const anna = seenOf(entriesUpTo(latest).filter(isMoveEntry), 0);
  const cell = (what) => `${knownCount(anna, what) ?? '?'}${anna[what] > 0 && anna.unseen.includes(what) ? '+' : ''}`;
  return SIGHTINGS.map(cell).join(' ');
}

test.each([
  ['every throw shows all', 'namibia', 'throw 633, throw 221, stand, 641 in 1, 652 in 1', '0 1 1'],
  ['a Julie that is thrown again is none', 'namibia', 'throw 221, keep 1 throw 11, 641, 652', '1 0 0'],
  ['a final hand hides the throws before it', 'namibia', '221, 641, 652', '0 1 ?'],
  ['but may itself be a hum', 'namibia', '633, 641, 652', '0 0 1+'],
  ['a hand in one throw hides nothing', 'namibia', '641 in 1, 652, 653, 642', '0 0 ?'],
  ['nor does one under a limit of one', 'namibia', '652 in 1, 641, 653, 642 in 1, 643, 654', '0 0 0'],
  ['another’s hum is not hers', 'namibia', '641 in 1, 633, 652', '0 0 0'],
  ['a covered cup hides the throws before it', 'namibia', 'cover in 2, 641, 652, 543', '0 0 ?'],
  ['a whole round hides every hand but the best', 'namibia', 'Ben loses to 115', '0 ? ?'],
  ['and who threw an Aus', 'namibia', 'Ben loses to 111', '? ? ?'],
  ['unless the winner was named', 'namibia', 'Ben loses to 111 from Anna', '1+ ? ?'],
  ['where nobody hums, no hum is missed', 'schocken', '633, 641, 652', '0 0 0'],
])('%s', (_, rules, steps, counts) => {
  expect(seen(rules, steps)).toBe(counts);
});
