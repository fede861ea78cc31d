import { describe, expect, test } from 'vitest';
import { hands, knoble, namibia, play, refusal, refused } from './notation';

describe('with `keep: any`', () => {
  const table = namibia('Anna', 'Ben');

  test('any die may be set aside', () => {
    expect(hands(play(table, 'throw 552', 'keep 55 throw 5', 'stand')).Anna).toBe('555');
  });

  test.each([
    ['all the dice', ['throw 552', 'keep 552 throw 1'], 'all'],
    ['the only die just thrown', ['throw 552', 'keep 55 throw 3', 'keep 3 throw 1'], 'all'],
    ['a face that was not thrown', ['throw 552', 'keep 4 throw 11'], 'not-thrown'],
    ['more of a face than were thrown', ['throw 552', 'keep 22 throw 1'], 'not-thrown'],
    ['a die that is out already', ['throw 552', 'keep 5 throw 32', 'keep 5 throw 1'], 'not-thrown'],
    ['anything before the first throw', ['keep 1 throw 52'], 'nothing-showing'],
  ])('%s cannot be kept', (_, steps, why) => {
    expect(refusal(table, ...steps)).toEqual({ code: 'cannot-keep', why });
  });

  test('a die set aside stays out', () => {
    const game = play(table, 'throw 552', 'keep 5 throw 32');
    expect(refusal(game, 'throw 641')).toEqual({ code: 'wrong-dice-count', expected: 2 });
    expect(hands(play(game, 'keep 3 throw 4')).Anna).toBe('543');
  });
});

describe('with `keep: ones`', () => {
  const table = knoble('Anna', 'Ben');

  test.each(['keep 55 throw 5', 'keep 51 throw 1'])('"%s" is refused', (step) => {
    expect(refusal(table, 'throw 551', step)).toEqual({ code: 'cannot-keep', why: 'only-ones' });
  });

  test.each([
    ['keep 11 throw 6', '611'],
    ['keep 1 throw 65', '651'],
    ['keep none throw 654', '654'],
  ])('a player keeps as many ones as he likes: "%s" makes %s', (step, hand) => {
    expect(hands(play(table, 'throw 112', step, 'stand')).Anna).toBe(hand);
  });
});

describe('a throw that does not say what was kept', () => {
  const table = namibia('Anna', 'Ben');

  test.each([
    ['throw 6', '611'],
    ['throw 65', '651'],
    ['throw 654', '654'],
  ])('keeps as many ones as make the count right: "%s" makes %s', (step, hand) => {
    expect(hands(play(table, 'throw 112', step, 'stand')).Anna).toBe(hand);
  });

  test('is refused where there are too few ones for that', () => {
    expect(refused(table, 'throw 551', 'throw 5')).toBe('cannot-keep');
  });
});

test.each([
  [['throw 64'], 3],
  [['throw 112', 'keep 1 throw 6'], 2],
  [['throw 112', 'keep none throw 65'], 3],
])('the dice kept and thrown must make three: %j', (steps, expected) => {
  expect(refusal(namibia('Anna', 'Ben'), ...steps)).toEqual({ code: 'wrong-dice-count', expected });
});
