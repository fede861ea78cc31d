import { describe, expect, test } from 'vitest';
import {
  deckels,
  hands,
  idle,
  loser,
  namibia,
  play,
  playing,
  refusal,
  schocken,
  seats,
  toPlay,
  view,
} from './notation';

const three = namibia('Anna', 'Ben', 'Cleo');
const four = schocken('Anna', 'Ben', 'Cleo', 'Dirk');
const benAndDirkOut = play(four, 'Cleo loses to 116', 'Cleo loses to 641', 'Anna loses to 116');

test('his deckels go back to the bank, later seats move up, and the next player starts for him', () => {
  const game = play(three, 'Ben loses to 115', 'Ben leaves');
  expect(deckels(game)).toEqual({ Anna: 0, Cleo: 0, bank: 17 });
  expect(view(game).toPlay).toBe(2);
});

test('the next player clockwise from the last seat is the first', () => {
  expect(toPlay(play(three, 'Cleo loses to 115', 'Cleo leaves'))).toBe('Anna');
});

test('the refilled bank brings back those who were out, in time to start', () => {
  const game = play(benAndDirkOut, 'Anna leaves');
  expect(playing(game)).toEqual(['Ben', 'Cleo', 'Dirk']);
  expect(toPlay(game)).toBe('Ben');
});

test.each([
  ['before his turn', ['641 in 1']],
  ['after his turn', ['641 in 1', '532']],
  ['in the opening', ['cover', '532', '543']],
  ['in a play-off', ['111', '532', '111', 'play-off dots']],
])('if he was in and leaves %s, the round is thrown again', (_, steps) => {
  const game = play(three, ...steps, 'Ben leaves');
  expect(view(game)).toMatchObject({ phase: 'round', toPlay: 1, limit: null });
  expect(hands(game)).toEqual({ Anna: null, Cleo: null });
});

test('if he was out, the round goes on', () => {
  const game = play(benAndDirkOut, '641', 'Ben leaves');
  expect(hands(game)).toEqual({ Anna: '641', Cleo: null, Dirk: null });
  expect(toPlay(game)).toBe('Cleo');
});

test('if he holds a leg, the leg in progress counts as the first', () => {
  const game = play(three, 'Ben loses to 111', 'Anna loses to 115', 'Ben leaves');
  expect(view(game)).toMatchObject({ stage: 1, bank: 12 });
  expect(view(play(game, 'Anna loses to 111'))).toMatchObject({ phase: 'round', stage: 2 });
});

test('that holds when he is out of it, too', () => {
  const game = play(four, 'Ben loses to 111', 'Cleo loses to 116', 'Cleo loses to 641', 'Anna loses to 116');
  expect(view(play(game, 'Ben leaves')).stage).toBe(1);
});

test("another's leg stands", () => {
  expect(view(play(three, 'Ben loses to 111', 'Cleo leaves')).stage).toBe(2);
});

test('a roll-off starts again, even for those who had dropped out of it', () => {
  const game = play(idle, 'new namibia Anna Ben Cleo', 'roll 1', 'roll 6', 'roll 6', 'roll 4', 'Cleo leaves');
  expect(view(game).rollOff).toEqual([
    { seat: 1, die: null },
    { seat: 2, die: null },
  ]);
});

describe('in a final', () => {
  const final = play(three, 'Anna loses to 111', 'Cleo loses to 111', 'Cleo loses to 115', '641');

  test('a finalist keeps his seat and loses', () => {
    const game = play(final, 'Cleo leaves');
    expect(view(game)).toMatchObject({ phase: 'over', loser: 3, stage: 'final' });
    expect(deckels(game)).toEqual({ Anna: 0, Ben: 0, Cleo: 0, bank: 17 });
  });

  test('he loses even where only two are at the table', () => {
    expect(loser(play(final, 'Ben leaves', 'Anna leaves'))).toBe('Anna');
  });

  test('an onlooker goes without disturbing it', () => {
    expect(hands(play(final, 'Ben leaves'))).toEqual({ Anna: null, Cleo: '641' });
  });
});

test('a game with one player left ends with no loser, in the stage it was in', () => {
  const game = play(namibia('Anna', 'Ben'), 'Ben loses to 111', 'Ben leaves');
  expect(view(game)).toMatchObject({ phase: 'over', loser: null, stage: 2 });
  expect(seats(game)).toEqual(['Anna']);
});

test('after the game anyone may go, a finalist too', () => {
  const over = play(three, 'Anna loses to 111', 'Cleo loses to 111', 'Cleo loses to 111');
  expect(view(play(over, 'Anna leaves'))).toMatchObject({ loser: 2, stage: 'final' });
  expect(view(play(over, 'Cleo leaves')).loser).toBeNull();
  expect(seats(play(over, 'Anna leaves', 'Ben leaves', 'Cleo leaves'))).toEqual([]);
});

test('nobody leaves an empty seat', () => {
  expect(refusal(three, '4 leaves')).toEqual({ code: 'no-such-seat', seat: 4 });
});
