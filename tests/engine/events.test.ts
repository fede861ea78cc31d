import { expect, test } from 'vitest';
import { knoble, namibia, play } from './notation';

const table = namibia('Anna', 'Ben', 'Cleo');
const final = play(table, 'Anna loses to 111', 'Cleo loses to 111');
const paid = (seat, deckels) => ({ type: 'paid', seat, deckels });
const at = (seat, ...types) => types.map((type) => ({ type, seat }));

test.each([
  ['an ordinary hand', table, ['641'], []],
  ['a payment', table, ['115', '532', '641'], [paid(2, 5)]],
  ['a hum that ends the round', table, ['115', '532', '633'], [{ type: 'hum' }, paid(2, 5)]],
  ['a short payment', namibia('Anna', 'Ben', { deckels: 7 }), ['Anna loses to 115', 'Ben loses to 116'], [paid(2, 2)]],
  [
    'a topped-up payment',
    knoble('Anna', 'Ben', { deckels: 7 }),
    ['Anna loses to 115', 'Ben loses to 116'],
    [paid(2, 6)],
  ],
  ['a Julie', table, ['221'], at(1, 'julie')],
  ['a Julie under a triple', table, ['444', '532', '221'], [...at(3, 'julie'), ...at(2, 'julie-triple'), paid(2, 8)]],
  ['turned sixes', table, ['532', 'throw 664', 'turn'], [{ type: 'turned', seat: 2, sixes: 1 }]],
  ['cocked dice', table, ['cocked'], [{ type: 'cocked' }]],
  ['a leg by an Aus, which pays nothing', table, ['532', '641', '111'], [...at(3, 'aus'), ...at(1, 'leg')]],
  ['a second Aus', table, ['111', '111', '532'], [{ type: 'play-off', seats: [1, 2] }]],
  ['a leg on deckels', namibia('Anna', 'Ben', { deckels: 3 }), ['Ben loses to 115'], [paid(2, 3), ...at(2, 'leg')]],
  [
    'a leg each',
    table,
    ['Anna loses to 111', 'Cleo loses to 111'],
    [...at(3, 'leg'), { type: 'final', seats: [1, 3] }],
  ],
  ['both legs', table, ['Ben loses to 111', 'Ben loses to 111'], at(2, 'leg', 'game-over')],
  [
    'everything at once',
    namibia('Anna', 'Ben', { deckels: 1, legs: 1 }),
    ['532', '633'],
    [{ type: 'hum' }, paid(1, 1), ...at(1, 'leg', 'game-over')],
  ],
  ['a final, which is no leg', final, ['Anna loses to 111'], at(1, 'game-over')],
  ['a finalist leaving', final, ['Cleo leaves'], at(3, 'game-over')],
  ['an end with no loser', table, ['Ben leaves', 'Cleo leaves'], []],
  ['Mugs Away', knoble('Anna', 'Ben', { legs: 1 }), ['Ben loses to 111', 'rematch'], at(2, 'mugs-away')],
  ['a forfeit', table, ['Ben owes goats'], [{ type: 'penalty', seat: 2, reason: 'goats' }]],
  ['serving it', table, ['Ben owes goats', 'Ben served goats'], []],
  ['undo', table, ['Ben loses to 633', 'Ben loses to 633', 'undo'], []],
  ['redo', table, ['Ben loses to 633', 'undo', 'redo'], []],
])('the events of %s', (_, game, steps, expected) => {
  expect(play(game, ...steps).events).toEqual(expected);
});
