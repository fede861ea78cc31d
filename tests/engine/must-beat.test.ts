import { describe, expect, test } from 'vitest';
import { deckels, hands, knoble, play, refusal, refused, toPlay } from './notation';

const table = knoble('Anna', 'Ben', 'Cleo');

test.each([
  ['a lower hand', '432'],
  ['an equal hand', '543'],
])('with a throw left, nobody stops on %s', (_, hand) => {
  const mustBeat = { code: 'must-beat', best: [5, 4, 3] };
  expect(refusal(table, '543 in 2', `throw ${hand}`, 'stand')).toEqual(mustBeat);
  expect(refusal(table, '543 in 2', `${hand} in 1`)).toEqual(mustBeat);
});

test('a better hand may stop', () => {
  expect(toPlay(play(table, '543', 'throw 654', 'stand'))).toBe('Cleo');
});

test('the hand to beat is the best so far, not the last', () => {
  expect(refused(table, '543', '532', 'throw 641', 'stand')).toBe('must-beat');
  expect(refused(table, '532', '543', 'throw 641', 'stand')).toBe('must-beat');
});

test('the starter has nothing to beat', () => {
  expect(toPlay(play(table, 'throw 221', 'stand'))).toBe('Ben');
});

test('the last throw stands, however low', () => {
  expect(hands(play(table, '543 in 2', 'throw 532', 'throw 221')).Ben).toBe('221');
  expect(hands(play(table, '543 in 2', '221')).Ben).toBe('221');
});

test('a bonus throw on offer is not a throw left', () => {
  expect(refused(knoble('Anna', 'Ben', { bonusThrow: 'always' }), '543 in 1', 'throw 664', 'stand')).toBeNull();
});

test('an Aus ends the turn even against another', () => {
  expect(toPlay(play(table, '111', 'throw 111'))).toBe('Cleo');
  expect(toPlay(play(table, '111', '111 in 1'))).toBe('Cleo');
});

test('without the switch anyone may stop', () => {
  expect(refused(knoble('Anna', 'Ben', { mustBeat: false }), '543', 'throw 221', 'stand')).toBeNull();
});

describe('where cups may be covered too', () => {
  const covering = knoble('Anna', 'Ben', 'Cleo', { cover: true });

  test('a covered throw need not beat anything', () => {
    const game = play(covering, '543', 'cover', '654');
    expect(deckels(play(game, 'throw 221')).Ben).toBe(2);
    expect(deckels(play(game, '221')).Ben).toBe(2);
  });

  test('a covered hand is not there to be beaten', () => {
    expect(refused(covering, 'throw 115', 'cover', 'throw 221', 'stand')).toBeNull();
  });
});

test("better goes by the house's ladder", () => {
  const house = knoble('Anna', 'Ben', { specials: [{ dice: [4, 2, 1], name: 'Jule', deckels: 7 }] });
  expect(refused(house, '116', '421 in 1')).toBeNull();
  expect(refused(house, '421', '116 in 1')).toBe('must-beat');
});
