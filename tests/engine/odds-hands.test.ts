import { expect, test } from 'vitest';
import { fraction, probability } from '../../engine/odds/chance';
import { ausOdds, handOdds } from '../../engine/odds/hands';
import { resolveSwitches } from '../../engine/rulesets';
import { RULESET_NAMES } from '../../engine/types';
import { LADDER } from './ladder';

const switchesOf = (rules, house = {}) => resolveSwitches(rules, house, 2);

test.each([
  ['schocken', 'neverTurning', '1/216 1331/46656 753571/10077696'],
  ['schocken', 'bestPlay', '1/216 379/11664 54271/629856'],
  ['knoble', 'bestPlay', '1/216 379/11664 54271/629856'],
  ['namibia', 'neverTurning', '1/216 1331/46656 753571/10077696'],
  ['namibia', 'withoutBonus', '1/216 379/11664 54271/629856'],
  ['namibia', 'bestPlay', '1/216 379/11664 507983/5668704'],
])('in %s, %s makes an Aus with chances of %s', (rules, play, fractions) => {
  expect(ausOdds(switchesOf(rules))[play].map(fraction).join(' ')).toBe(fractions);
});

test('keeping any dice is no help towards an Aus, but is towards a street', () => {
  const [any, ones] = ['any', 'ones'].map((keep) => switchesOf('namibia', { keep }));
  const street = (switches) => probability(handOdds(switches)[LADDER.indexOf('321')].orBetter[2]);
  expect(ausOdds(any)).toEqual(ausOdds(ones));
  expect(street(any)).toBeGreaterThan(street(ones));
});

test.each(RULESET_NAMES)('in %s, one throw makes a hand or better as often as the ladder adds up to', (rules) => {
  const hands = handOdds(switchesOf(rules));
  expect(hands.map(({ dice }) => dice.join(''))).toEqual(LADDER);
  let ways = 0;
  for (const hand of hands) {
    ways += hand.ways;
    expect(probability(hand.orBetter[0])).toBe(ways / 216);
  }
  expect(ways).toBe(216);
});
