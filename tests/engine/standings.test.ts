import { expect, test } from 'vitest';
import { knoble, namibia, play, schocken, view } from './notation';

const table = namibia('Anna', 'Ben', 'Cleo');
const standings = (game, ...steps) => view(play(game, ...steps)).standings;

test('there are none before a hand', () => {
  expect(standings(table)).toEqual({ best: null, lowest: null, stakes: null, needs: null, mustBeat: null });
});

test('a single hand is best, and not lowest', () => {
  expect(standings(table, '641')).toMatchObject({ best: 1, lowest: null, stakes: null });
});

test('two hands show what would be paid', () => {
  const stakes = { rule: 'lowest', best: [4, 1, 1], receiver: 1, payer: 2, fromBank: 4, fromPayer: 0, takesLeg: false };
  expect(standings(table, '641', '114')).toMatchObject({ best: 2, lowest: 1, stakes });
  expect(standings(table, '444', '221')).toMatchObject({ lowest: 2, stakes: { rule: 'julie-triple', fromBank: 8 } });
  expect(standings(table, '111', '641').stakes).toMatchObject({ rule: 'aus', receiver: 2, takesLeg: true });
});

test('covered cups and dice still in play are left out', () => {
  expect(standings(table, 'cover in 3', '641', 'throw 115')).toMatchObject({ best: 2, lowest: null });
});

test('the player at the cup needs the next hand above the lowest', () => {
  expect(standings(table, '114', '641').needs).toEqual([6, 4, 2]);
  expect(standings(table, '111').needs).toBeNull();
});

test.each([
  ['a hand between a triple and a Julie takes 8', table, ['555', '221'], [6, 6, 6]],
  ['a triple over a lone Julie takes 8', namibia('Anna', 'Ben'), ['221'], [2, 1, 1]],
  ['a later player may throw a triple over the Julie', table, ['221'], [6, 6, 6]],
  ['a covered cup may hide one, and win the tie', table, ['cover', '221'], [2, 1, 1]],
  ['the starter may turn his sixes', table, ['664', '115'], [6, 1, 1]],
  ['turned sixes never make a triple', table, ['664', '221'], [3, 2, 2]],
])('every hand from what he needs upward is safe: %s', (_, game, steps, needs) => {
  expect(standings(game, ...steps).needs).toEqual(needs);
});

test('nobody is best, lowest or about to pay where a play-off would decide', () => {
  expect(standings(table, '111', '111')).toMatchObject({ best: null, lowest: null, stakes: null });
});

test.each([
  ['he threw earlier', table, ['cover', '641', '114'], [6, 4, 1]],
  ['he threw later', table, ['641', 'cover', '114'], [6, 4, 2]],
  ['he is asked about his own lowest hand', table, ['664', '543', '114'], [5, 4, 3]],
  ['he used fewer throws', schocken('Anna', 'Ben'), ['641', 'cover in 2'], [6, 4, 1]],
  ['he used more throws', schocken('Anna', 'Ben'), ['cover in 3', '641 in 1'], [6, 4, 2]],
])('in the opening an equal hand will do if the tie is his: %s', (_, game, steps, needs) => {
  expect(standings(game, ...steps).needs).toEqual(needs);
});

test('the hand he must beat is shown while he has a throw left', () => {
  expect(standings(knoble('Anna', 'Ben'), '543').mustBeat).toEqual([5, 4, 3]);
  expect(standings(knoble('Anna', 'Ben', { bonusThrow: 'always' }), '543 in 1', 'throw 664').mustBeat).toBeNull();
  expect(standings(knoble('Anna', 'Ben'), '543 in 1').mustBeat).toBeNull();
  expect(standings(table, '543').mustBeat).toBeNull();
});

test('before the opening no tie is promised, since he may yet use every throw', () => {
  expect(standings(schocken('Anna', 'Ben'), '641').needs).toEqual([6, 4, 2]);
});

test("what he needs goes by the house's ladder", () => {
  const specials = [{ dice: [4, 2, 1], name: 'Jule', deckels: 7 }];
  expect(standings(schocken('Anna', 'Ben', { specials }), '116').needs).toEqual([4, 2, 1]);
});
