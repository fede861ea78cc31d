import { describe, expect, test } from 'vitest';
import { deckels, hands, idle, namibia, phase, play, ranking, refused, schocken, toPlay, view } from './notation';

describe('covered cups', () => {
  const table = play(idle, 'new namibia Anna Ben Cleo', 'Ben starts');
  const covered = play(table, 'throw 142', 'cover', 'throw 653', 'cover', '532');

  test('are lifted once all have had their turn, in throwing order', () => {
    expect(view(covered)).toMatchObject({ phase: 'opening', toPlay: 2, limit: 2 });
    expect(toPlay(play(covered, 'throw 14'))).toBe('Cleo');
    expect(toPlay(play(table, '532', 'cover', 'cover'))).toBe('Cleo');
  });

  test('show their dice beside those that were kept', () => {
    expect(hands(play(covered, 'throw 14'))).toEqual({ Anna: '532', Ben: '411', Cleo: null });
    expect(deckels(play(covered, 'throw 14', 'throw 421'))).toEqual({ Anna: 0, Ben: 0, Cleo: 4, bank: 13 });
  });

  test('may be entered by their final hand, whose throws are ignored', () => {
    const game = play(covered, '664 in 3');
    expect(view(game)).toMatchObject({ toPlay: 3, limit: 2 });
    expect(hands(game).Ben).toBe('664');
  });

  test.each([
    ['stand', 'cannot-stand'],
    ['turn', 'cannot-turn'],
    ['cover', 'wrong-phase'],
    ['keep 1 throw 4', 'cannot-keep'],
    ['throw 641', 'wrong-dice-count'],
  ])('are not lifted by "%s"', (step, code) => {
    expect(refused(covered, step)).toBe(code);
  });

  test('give no further throw to a player who covered early', () => {
    expect(toPlay(play(table, '532', 'cover', 'cover', 'throw 421'))).toBe('Anna');
  });

  test('keep their place in a tie', () => {
    expect(ranking(play(table, 'cover', '641', '115', 'throw 641'))).toEqual(['Anna', 'Ben', 'Cleo']);
  });
});

describe('sixes under a cup', () => {
  const mayTurn = (game) => phase(game) === 'opening' && refused(game, 'turn') === null;

  test.each([
    ['always', 1, true],
    ['third', 2, false],
    ['third', 3, true],
    ['never', 3, false],
  ])("with `bonusThrow: %s`, a follower's after %i throws may be turned: %s", (bonusThrow, throws, allowed) => {
    expect(mayTurn(play(namibia('Anna', 'Ben', { bonusThrow }), '532', `cover in ${throws}`, 'throw 664'))).toBe(
      allowed,
    );
  });

  test.each([true, false])("with `lateTurn: %s`, so may the starter's, or not", (lateTurn) => {
    expect(mayTurn(play(schocken('Anna', 'Ben', { lateTurn }), 'cover', '532', 'throw 664'))).toBe(lateTurn);
  });

  test('do not include a six that was kept', () => {
    expect(mayTurn(play(namibia('Anna', 'Ben'), 'throw 652', 'keep 6 cover', '532', 'throw 64'))).toBe(false);
  });

  test('keep the hand unshown until their owner has decided', () => {
    const game = play(namibia('Anna', 'Ben'), 'cover', 'cover', 'throw 664');
    expect(hands(game).Anna).toBeNull();
    expect(hands(play(game, 'stand')).Anna).toBe('664');
  });
});
