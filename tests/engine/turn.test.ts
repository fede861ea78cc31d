import { describe, expect, test } from 'vitest';
import { hands, idle, limit, namibia, play, refusal, toPlay, view } from './notation';

const table = namibia('Anna', 'Ben', 'Cleo');

test('play goes clockwise from the starter', () => {
  const game = play(idle, 'new namibia Anna Ben Cleo', 'Ben starts');
  expect([game, play(game, '641'), play(game, '641', '532')].map(toPlay)).toEqual(['Ben', 'Cleo', 'Anna']);
});

test.each([
  [1, ['throw 542', 'stand']],
  [2, ['throw 542', 'throw 532', 'stand']],
  [3, ['throw 542', 'throw 532', 'throw 643']],
])('a starter who uses %i throws makes that the limit', (throws, steps) => {
  expect(limit(play(table, ...steps.slice(0, -1)))).toBeNull();
  expect(view(play(table, ...steps))).toMatchObject({ limit: throws, toPlay: 2 });
});

test("a follower's turn ends by itself at the limit", () => {
  const game = play(table, 'throw 542', 'stand', 'throw 321');
  expect(view(game)).toMatchObject({ limit: 1, toPlay: 3 });
  expect(hands(game)).toEqual({ Anna: '542', Ben: '321', Cleo: null });
});

test('a follower who stops early does not lower the limit', () => {
  const game = play(table, '542', 'throw 321', 'stand', 'throw 643', 'throw 532');
  expect(view(game)).toMatchObject({ limit: 3, toPlay: 3 });
});

test('each round has a limit of its own', () => {
  expect(limit(play(table, '542 in 1', '643', '532'))).toBeNull();
});

test('a player may stop on any hand, but needs one to stop on', () => {
  expect(hands(play(table, '115', 'throw 221', 'stand')).Ben).toBe('221');
  expect(refusal(table, 'stand')).toEqual({ code: 'cannot-stand', why: 'fresh' });
});

test('an Aus ends the turn at once', () => {
  expect(view(play(table, 'throw 111'))).toMatchObject({ limit: 1, toPlay: 2 });
  expect(view(play(table, 'throw 114', 'throw 1'))).toMatchObject({ limit: 2, toPlay: 2 });
});

test('the others still have their turn after an Aus', () => {
  expect(view(play(table, '111', '532'))).toMatchObject({ phase: 'round', toPlay: 3 });
});

describe('a turn entered by its final hand', () => {
  test('counts as three throws for the starter, and as the limit for the others', () => {
    expect(limit(play(table, '542'))).toBe(3);
    expect(view(play(table, '542 in 2', '643')).players[1].turn.throws).toBe(2);
  });

  test('may not have taken more throws than the starter did', () => {
    expect(refusal(table, '542 in 1', '115 in 2')).toEqual({ code: 'over-limit', limit: 1 });
    expect(refusal(table, '542 in 2', '115 in 2')).toBeNull();
  });

  test('replaces the throws entered for it', () => {
    const game = play(table, 'throw 142', 'throw 66', 'turn', '543 in 1');
    expect(hands(game).Anna).toBe('543');
    expect(limit(game)).toBe(1);
  });

  test('is final, sixes or not', () => {
    expect(toPlay(play(table, '542', '664'))).toBe('Cleo');
  });
});

describe('cocked dice', () => {
  test('use nothing up', () => {
    expect(limit(play(table, 'cocked', 'throw 542', 'stand'))).toBe(1);
  });

  test('take back nothing that was entered', () => {
    const game = play(table, '542', 'throw 143');
    expect(view(play(game, 'cocked')).players).toEqual(view(game).players);
  });
});
