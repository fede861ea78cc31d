import { digits } from '../../engine/dice';
import { MIN_PLAYERS } from '../../engine/limits';
import { fraction, probability, type Chance } from '../../engine/odds/chance';
import { ausOdds, handOdds, LIMITS, SINGLE_THROWS } from '../../engine/odds/hands';
import { resolveSwitches } from '../../engine/rulesets';
import type { RulesetName, Switches } from '../../engine/types';
import type { Text } from '../../text';
import { textFor } from '../../text/languages';
import type { Words } from '../../text/vocabulary';
import { aligned } from './columns';
import { venueLocale } from './venue-locale';

function percent(chance: Chance): string {
  return `${(100 * probability(chance)).toFixed(4)}%`;
}

function asText(switches: Switches, { odds: phrases, words }: Text): string {
  const { handsTitle, columns, limit, ausTitle, chasing } = phrases;
  const limits = LIMITS.map(limit);
  const hands = handOdds(switches).map(({ dice, ways, orBetter }) => [
    digits(dice),
    words.hand(dice),
    `${ways}/${SINGLE_THROWS}`,
    ...orBetter.map(percent),
  ]);
  const aus = ausOdds(switches);
  const chases = (['neverTurning', 'withoutBonus', 'bestPlay'] as const).flatMap((play) => [
    [chasing[play], ...aus[play].map(fraction)],
    ['', ...aus[play].map(percent)],
  ]);
  return [
    handsTitle,
    '',
    ...aligned([[columns.dice, columns.hand, columns.single, ...limits], ...hands], 2),
    '',
    ...aligned([[ausTitle, ...limits], ...chases], 1),
  ].join('\n');
}

function asJson(rules: RulesetName, switches: Switches, words: Words): string {
  const { bestPlay } = ausOdds(switches);
  const hands = handOdds(switches).map(({ dice, single, orBetter }) => ({
    dice,
    name: words.hand(dice),
    single: probability(single),
    singleExact: fraction(single),
    orBetter: orBetter.map(probability),
    orBetterExact: orBetter.map(fraction),
  }));
  return JSON.stringify({ rules, aus: bestPlay.map(probability), ausExact: bestPlay.map(fraction), hands }, null, 2);
}

export function odds({ rules, json = false }: { rules: RulesetName; json?: boolean }): void {
  const switches = resolveSwitches(rules, {}, MIN_PLAYERS);
  const text = textFor(rules, venueLocale());
  console.log(json ? asJson(rules, switches, text.words) : asText(switches, text));
}
