import { describe, expect, test } from 'vitest';
import { bestHumanHand } from '../../engine/best-hand';
import { beginnersPlay } from '../../engine/computer';
import { bestOption, outlookAtCup } from '../../engine/odds/options';
import { reviewOf } from '../../engine/review';
import { idle, knoble, namibia, newGame, owes, play, refused, schocken, view } from './notation';
import { chanceFrom, randomNewGame } from './random-commands';
import { selfPlay } from './self-play';

const against = (more) => ({ ...newGame('schocken', 'Anna', 'Computer'), computers: [2], ...more });
const advice = (game, ...steps) => bestOption(view(play(game, ...steps)));

describe('a game with a computer', () => {
  test('is a practice game, and so is its rematch', () => {
    const again = view(play(idle, against({ level: 'beginner' }), '1 loses the game', 'rematch'));
    expect(again.practice).toBe(true);
    expect(again.players.map(({ computer }) => computer)).toEqual([undefined, 'beginner']);
  });

  test('refuses a seat that nobody has', () => {
    expect(refused(idle, against({ computers: [3] }))).toBe('no-such-seat');
  });

  test('says when the move is the computer’s', () => {
    const game = play(idle, against(), '1 starts');
    expect(view(game).computersMove).toBeUndefined();
    expect(view(play(game, '641')).computersMove).toBe(true);
  });

  test('takes no debt in, and hands none of its own on', () => {
    const inside = play(schocken('Anna', 'Ben'), 'Anna owes dropped', against({ carry: true }));
    expect(owes(inside).Anna).toEqual([]);
    const after = play(inside, 'Anna owes goats', { ...newGame('schocken', 'Anna', 'Ben'), carry: true });
    expect(owes(after).Anna).toEqual(['dropped']);
  });

  test('ends under random house rules, with no command refused', () => {
    const seen = new Set();
    for (let seed = 0; seed < 60; seed++) {
      const chance = chanceFrom(seed);
      const start = randomNewGame(chance);
      const house = { ...start.house, deckels: chance.between(2, 6) };
      const computers = start.players.map((_, at) => at + 1);
      const level = chance.oneIn(3) ? 'beginner' : 'expert';
      const ended = selfPlay(play(idle, { ...start, house, computers, level }), chance, (table, { type }) => {
        expect(table.computersMove).toBe(true);
        seen.add(type).add(table.phase);
      });
      expect(view(ended).loser).not.toBeNull();
    }
    expect([...seen]).toEqual(expect.arrayContaining(['roll-off', 'round', 'opening', 'roll', 'stand', 'turn']));
  }, 60_000);
});

describe('the advice', () => {
  const two = schocken('Anna', 'Ben');

  test('is none where there is no choice', () => {
    expect(advice(two)).toBeNull();
    expect(advice(two, 'throw 662', 'turn')).toBeNull();
    expect(advice(play(idle, against()))).toBeNull();
  });

  test('stands once the last player is safe, however poor his hand', () => {
    expect(advice(two, '421', 'throw 431')).toEqual({ move: 'stand', keep: [], risk: 0 });
  });

  test('is exact for the last to throw', () => {
    // With two ones kept and one throw left, only a one or a six tops Schock 5.
    const { move, keep, risk } = advice(two, '511 in 2', 'throw 211');
    expect([move, keep]).toEqual(['throw', [1, 1]]);
    expect(risk).toBeCloseTo(4 / 6, 12);
  });

  test('turns sixes when chasing ones', () => {
    expect(advice(two, '611', 'throw 661').move).toBe('turn');
  });

  test('has a starter stop on a middling hand, for the sake of the limit', () => {
    expect(advice(two, 'throw 654').move).toBe('stand');
    expect(advice(two, 'throw 422').move).toBe('throw');
  });

  test('is bolder when more players are still to throw', () => {
    const risk = (game) =>
      outlookAtCup(view(play(game, 'throw 542'))).options.find(({ move }) => move === 'stand').risk;
    expect(risk(schocken('Anna', 'Ben', 'Cleo', 'Dirk'))).toBeCloseTo(risk(two) ** 3, 12);
  });

  test('never stands where the rules forbid it', () => {
    expect(advice(knoble('Anna', 'Ben', 'Cleo'), '611', '421', 'throw 654').move).toBe('throw');
  });

  test('avoids the triple that a Julie punishes', () => {
    const { options } = outlookAtCup(view(play(namibia('Anna', 'Ben'), '221', 'throw 444')));
    expect(options.find(({ move }) => move === 'stand').risk).toBe(1);
    expect(options[0].move).toBe('throw');
  });

  test('takes a covered cup for unknown', () => {
    const { risk } = advice(two, 'cover in 2', 'throw 654');
    expect(risk).toBeGreaterThan(0);
    expect(risk).toBeLessThan(0.5);
  });

  test('of a beginner is to keep ones until he is ahead', () => {
    expect(beginnersPlay(view(play(two, 'throw 651')))).toEqual({ move: 'throw', keep: [1] });
    expect(beginnersPlay(view(play(two, '421', 'throw 651')))).toEqual({ move: 'stand', keep: [] });
  });
});

describe('the review', () => {
  const reviewed = (...steps) => reviewOf(play(schocken('Anna', 'Ben'), ...steps).timeline.latest);

  test('names the costliest choice, and the better one', () => {
    const [anna, ben] = reviewed('654', 'throw 444', 'keep none throw 532', 'stand');
    expect(anna).toBeNull();
    expect(ben.costliest).toMatchObject({
      round: 1,
      dice: [4, 4, 4],
      made: { move: 'throw' },
      best: { move: 'stand' },
    });
  });

  test('counts luck from the dice alone', () => {
    // Ben has one throw, and four falls in 216 top Schock 5.
    expect(reviewed('511 in 1', 'throw 611')[1]).toEqual({ luck: expect.closeTo(212 / 216, 12), costliest: null });
    expect(reviewed('511 in 1', 'throw 642')[1].luck).toBeCloseTo(-4 / 216, 12);
  });

  test('finds no fault with the expert', () => {
    const ended = selfPlay(schocken('Anna', 'Ben', 'Cleo', { deckels: 4 }), chanceFrom(1));
    expect(reviewOf(ended.timeline.latest).map(({ costliest }) => costliest)).toEqual([null, null, null]);
  });
});

test('the best hand of a game is a human’s, and the quicker of two equals', () => {
  const game = play(idle, against(), '1 starts', '444', '211', '444 in 1', '611');
  expect(bestHumanHand(game.timeline.latest)).toEqual({ seat: 1, dice: [4, 4, 4], throws: 1 });
});

test('the quicker of two equals is the best hand even where ties go to the earlier', () => {
  const game = play(idle, against({ house: { ties: 'earlier' } }), '1 starts', '444', '211', '444 in 1', '611');
  expect(bestHumanHand(game.timeline.latest)).toEqual({ seat: 1, dice: [4, 4, 4], throws: 1 });
});
