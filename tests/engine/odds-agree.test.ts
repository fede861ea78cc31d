import fc from 'fast-check';
import { expect, test } from 'vitest';
import { oddsAtCup } from '../../engine/odds/at-cup';
import { probability } from '../../engine/odds/chance';
import { SWITCHES } from '../../engine/types';
import { crowd, faces, namibia, play, refused, started, view } from './notation';
import { oddsByPlay } from './odds-by-play';

function expectAgreement(game) {
  const odds = oddsAtCup(view(game));
  if (!odds?.safe) return;
  const slow = oddsByPlay(game);
  expect(probability(odds.safe)).toBeCloseTo(slow.safe, 12);
  expect(probability(odds.beatsBest)).toBeCloseTo(slow.beatsBest, 12);
}

test.each(['namibia', 'knoble', 'schocken'])('in %s, a whole turn has the odds that playing it out gives', (rules) => {
  expectAgreement(play(started(rules, ...crowd(3)), '411', '543'));
});

test.each([[['555', '221']], [['221']], [['664', '221']], [['cover', '221']]])(
  'after %j, the odds know the Julie and triple',
  (hands) => {
    expectAgreement(play(namibia(...crowd(3)), ...hands));
  },
);

test.each([
  ['escapes must-beat', { mustBeat: true }, ['111', '322']],
  ['earns a bonus throw that is not counted', { bonusThrow: 'always' }, ['111', '111']],
])('the odds know that covering %s', (_, house, hands) => {
  const table = (cover) => namibia(...crowd(3), { ...house, ties: 'fewer-throws', playOff: false, cover });
  const [covering, open] = [true, false].map((cover) => play(table(cover), ...hands));
  expectAgreement(covering);
  expect(oddsAtCup(view(covering))).not.toEqual(oddsAtCup(view(open)));
});

const special = (dice) => ({ dice: faces(dice), name: dice, deckels: 7 });

const houses = fc.record({
  keep: fc.constantFrom(...SWITCHES.keep),
  bonusThrow: fc.constantFrom(...SWITCHES.bonusThrow),
  ties: fc.constantFrom(...SWITCHES.ties),
  lateTurn: fc.boolean(),
  cover: fc.boolean(),
  mustBeat: fc.boolean(),
  playOff: fc.boolean(),
  specials: fc.shuffledSubarray(['421', '221', '664'].map(special)),
});

// Rich in sixes, ones and equal hands, where the rules are at their most particular.
const HANDS = ['111', '611', '666', '555', '664', '661', '421', '322', '221'];
const steps = fc.oneof(
  fc.constantFrom('turn', 'stand', 'cover', 'keep none cover', 'cover in 3'),
  fc.constantFrom(...[...HANDS, '66', '61', '42', '6', '2'].map((dice) => `throw ${dice}`)),
  fc.constantFrom('keep 6 throw 66', 'keep 2 throw 21', 'keep 66 throw 6'),
  fc.constantFrom(...HANDS.flatMap((hand) => [hand, `${hand} in 2`])),
);

test('under any house rules, every position has the odds that playing it out gives', () => {
  const rounds = fc.property(houses, fc.array(steps, { minLength: 12, maxLength: 20 }), (house, tried) => {
    let game = namibia(...crowd(3), house);
    for (const step of tried) {
      if (refused(game, step)) continue;
      game = play(game, step);
      expectAgreement(game);
    }
  });
  fc.assert(rounds, { seed: 633, numRuns: 6 });
});
