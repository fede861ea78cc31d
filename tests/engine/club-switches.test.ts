import { describe, expect, test } from 'vitest';
import { adviceAtCup } from '../../engine/advice';
import { builtMatters } from '../../engine/built';
import { bestOption } from '../../engine/odds/options';
import { outcomeSoFar } from '../../engine/outcome';
import {
  deckels,
  events,
  faces,
  legs,
  loser,
  namibia,
  play,
  playing,
  ranking,
  refusal,
  refused,
  schocken,
  toPlay,
  view,
} from './notation';

const three = (house) => schocken('Anna', 'Ben', 'Cleo', house);
const two = (house) => schocken('Anna', 'Ben', { keep: 'any', ...house });
const JULE = { dice: faces('421'), name: 'Jule', deckels: 7 };

describe('built', () => {
  test('counts in full unless the house says otherwise', () => {
    expect(deckels(play(two(), '444 built', '654')).Ben).toBe(3);
  });

  test('with loses-ties, ranks just under the same hand thrown at once, before any other tie rule', () => {
    const game = three({ built: 'loses-ties' });
    expect(ranking(play(game, '444', '444 in 2 built', '333'))).toEqual(['Anna', 'Ben', 'Cleo']);
    expect(ranking(play(game, '444 built', '444', '555 built'))).toEqual(['Cleo', 'Ben', 'Anna']);
    expect(deckels(play(game, '444 built', '654', '642')).Cleo).toBe(3);
  });

  test('with bare, a built 3-2-1 is 321 and a built 6-6-6 the best number, worth 1', () => {
    const game = play(three({ built: 'bare' }), '321 built', '666 built', '665');
    expect([ranking(game), deckels(game).Anna]).toEqual([['Ben', 'Cleo', 'Anna'], 1]);
  });

  test('with bare, a special is what it would be without the house', () => {
    expect(deckels(play(two({ built: 'bare', specials: [JULE] }), '421 built', '431')).Anna).toBe(1);
  });

  test.each(['loses-ties', 'bare'])('with %s, an Aus, a Max and a number may always be built', (built) => {
    for (const hand of ['111', '411', '642'])
      expect(ranking(play(two({ built }), `${hand} built`, hand))).toEqual(['Anna', 'Ben']);
  });

  test('is known from single throws, and turned sixes count as set aside', () => {
    const game = two({ built: 'bare' });
    expect(view(play(game, 'throw 442', 'keep 44 throw 4', 'stand')).players[0].built).toBe(true);
    expect(view(play(game, 'throw 662', 'turn', 'throw 32', 'stand')).players[0].built).toBe(true);
    expect(view(play(game, 'throw 442', 'keep none throw 444', 'stand')).players[0].built).toBeUndefined();
  });

  test('works in a whole round, where a bare triple upsets nothing', () => {
    const game = namibia('Anna', 'Ben', 'Cleo', { built: 'bare' });
    expect(deckels(play(game, 'Ben loses to 444 built')).Ben).toBe(1);
    expect(refused(game, 'Ben loses to 444 built by a Julie')).toBe('no-julie-triple');
    expect(deckels(play(game, '444 built', '322', '221')).Cleo).toBe(1);
  });

  test('is nothing in a play-off', () => {
    const game = play(namibia('Anna', 'Ben', { built: 'bare' }), '111', '111', 'play-off generals', '321 built', '665');
    expect(legs(game)).toEqual({ Anna: 0, Ben: 1 });
  });

  test.each([
    ['bare', [], '444', 3, true],
    ['bare', [], '444', 1, false],
    ['bare', [], '642', 3, false],
    ['counts', [], '444', 3, false],
    ['bare', ['611', '322'], '444', 3, false],
    ['bare', ['611', '532'], '444', 3, true],
    ['loses-ties', ['654', '642'], '444', 3, false],
    ['loses-ties', ['611', '444 built'], '444', 3, true],
    ['loses-ties', ['611'], '444', 3, true],
  ])('under %s, after %j, it matters for %s in %i: %s', (built, before, dice, throws, matters) => {
    expect(builtMatters(view(play(three({ built }), ...before)), faces(dice), throws)).toBe(matters);
  });

  test('matters where it only decides whether he may stop with a throw left', () => {
    const game = play(three({ built: 'loses-ties', mustBeat: true }), '444 built', '333');
    const hand = { type: 'hand', dice: faces('444'), throws: 2 };
    expect([refused(game, hand), refused(game, { ...hand, built: true })]).toEqual([null, 'must-beat']);
    expect(builtMatters(view(game), hand.dice, hand.throws)).toBe(true);
  });

  test('the advice says when a hand must fall at once, and the computer builds no bare triple', () => {
    const game = (built) => play(two({ built }), '665');
    expect(adviceAtCup(view(game('bare')))).toMatchObject({ from: [3, 2, 1], atOnce: true });
    const keep = (built) => bestOption(view(play(two({ built }), '654', 'throw 552', 'keep none throw 332'))).keep;
    expect([keep('counts'), keep('bare')]).toEqual([[3, 3], []]);
  });
});

test('with tripleOverMax2, Max 2 ranks under every triple and over every street, and is still worth 2', () => {
  const game = three({ tripleOverMax2: true });
  expect(ranking(play(game, '654', '211', '222'))).toEqual(['Cleo', 'Ben', 'Anna']);
  expect(ranking(play(game, '666', '311', '654'))).toEqual(['Ben', 'Anna', 'Cleo']);
  expect(deckels(play(game, '211', '654', '642')).Cleo).toBe(2);
});

describe('retake', () => {
  const kept = (house) => play(two({ retake: true, ...house }), 'throw 521', 'keep 1 throw 55');
  const dice = (game) => view(game).players[0].hand.join('');

  test('puts back dice that were set aside, and then all that were just thrown may be kept', () => {
    expect(dice(play(kept(), 'back 1 keep 55 throw 5'))).toBe('555');
    expect(refused(kept(), 'keep 55 throw 5')).toBe('cannot-keep');
  });

  test('takes turned ones too, but not straight after turning, and not before the first throw', () => {
    const turned = play(two({ retake: true }), 'throw 662', 'turn');
    expect(refusal(turned, 'back 1 throw 444')).toEqual({ code: 'cannot-retake', why: 'not-now' });
    expect(dice(play(turned, 'throw 42', 'back 1 keep none throw 444'))).toBe('444');
    expect(refused(two({ retake: true }), 'back 1 throw 444')).toBe('cannot-retake');
  });

  test('needs the switch and the die, and still keeps only what the rules keep', () => {
    expect(refusal(kept({ retake: false }), 'back 1 throw 444').why).toBe('switched-off');
    expect(refusal(kept(), 'back 2 throw 444').why).toBe('not-kept');
    expect(refusal(kept({ keep: 'ones' }), 'back 1 keep 55 throw 5').why).toBe('only-ones');
  });

  test('works under a cover, and three dice that then fall at once are not built', () => {
    const game = play(kept({ built: 'bare' }), 'back 1 keep none cover', '665', 'throw 444');
    expect(deckels(game).Ben).toBe(3);
  });

  test('is advised where it helps', () => {
    const game = play(two({ retake: true }), '444', 'throw 632', 'keep 6 throw 11');
    expect(bestOption(view(game)).move).toBe('stand');
    const behind = play(two({ retake: true }), '611', 'throw 532', 'keep 5 throw 11');
    expect(bestOption(view(behind))).toMatchObject({ move: 'throw', back: [5], keep: [1, 1] });
  });
});

describe('most-deckels', () => {
  const game = schocken('Anna', 'Ben', 'Cleo', 'Dirk', { starts: 'most-deckels' });

  test('the largest pile starts', () => expect(toPlay(play(game, 'Cleo takes 3', 'Anna takes 1'))).toBe('Cleo'));
  test('among equals the receiver', () => expect(toPlay(play(game, 'Cleo takes 3', 'Anna takes 3'))).toBe('Anna'));
  test('or else the first clockwise from him', () => {
    expect(toPlay(play(game, 'Anna takes 3', 'Dirk takes 3', 'Ben takes 1'))).toBe('Dirk');
  });
  test('after a leg its taker', () => expect(toPlay(play(game, 'Cleo takes 9', 'Ben loses to 111'))).toBe('Ben'));
});

test.each([
  ['second', 'Ben'],
  ['first', 'Cleo'],
])('with finalStarter %s, %s starts the final', (finalStarter, name) => {
  expect(toPlay(play(three({ finalStarter }), 'Cleo takes the leg', 'Ben takes the leg'))).toBe(name);
});

describe('a foul', () => {
  const game = three({ foulDeckels: 2 });

  test('needs the switch, a round, and in a final a finalist', () => {
    expect(refused(three(), 'Ben fouls')).toBe('no-fouls');
    expect(refused(game, 'Ben loses the game', 'Ben fouls')).toBe('wrong-phase');
    expect(refused(game, 'Anna takes the leg', 'Ben takes the leg', 'Cleo fouls')).toBe('not-playing');
  });

  test('is paid at once if nothing is entered, causes no payment event, and leaves the starter', () => {
    const after = play(game, 'Ben fouls');
    expect([deckels(after).Ben, events(after), toPlay(after)]).toEqual([2, ['foul'], 'Anna']);
    expect(outcomeSoFar(after.timeline.latest).players[1].received).toBe(2);
  });

  test('otherwise leaves the round untouched, and is paid after it', () => {
    const during = play(game, '654', 'Anna fouls');
    expect([deckels(during).Anna, toPlay(during), view(during).fouls.waiting]).toEqual([0, 'Ben', [1]]);
    const after = play(during, '642', '542');
    expect([deckels(after), toPlay(after)]).toEqual([{ Anna: 2, Ben: 0, Cleo: 2, bank: 9 }, 'Cleo']);
  });

  test('waits as well after a pass, which it leaves standing', () => {
    const during = play(game, 'pass', 'Ben fouls');
    expect([deckels(during).Ben, toPlay(during), view(during).fouls.waiting]).toEqual([0, 'Ben', [2]]);
  });

  test('does not change who starts by the largest pile', () => {
    const after = play(three({ foulDeckels: 5, starts: 'most-deckels' }), '642', 'Anna fouls', '542', '643');
    expect(toPlay(after)).toBe('Ben');
  });

  test('takes only what the bank has, and in the order booked', () => {
    const after = play(game, 'set piles 5-4-2', '642', 'Cleo fouls', 'Ben fouls', '542', '643');
    expect(deckels(after)).toEqual({ Anna: 3, Ben: 7, Cleo: 3, bank: 0 });
  });

  test('with an empty bank draws on the largest other pile, the first clockwise, and can bring a player back in', () => {
    const four = schocken('Anna', 'Ben', 'Cleo', 'Dirk', { foulDeckels: 2, deckels: 12 });
    const after = play(four, 'set piles 6-0-0-6', 'Cleo fouls');
    expect([deckels(after).Dirk, playing(after)]).toEqual([4, ['Anna', 'Cleo', 'Dirk']]);
  });

  test('that puts the starter out has the next player who is in start', () => {
    expect(toPlay(play(game, 'set piles 0-6-5', 'Cleo fouls'))).toBe('Ben');
  });

  test('can hand over the leg, or the game', () => {
    const after = play(game, 'set piles 1-12-0', 'Ben fouls');
    expect([legs(after).Ben, events(after)]).toEqual([1, ['foul', 'leg']]);
    expect(loser(play(after, 'set piles 1-12-0', 'Ben fouls'))).toBe('Ben');
  });

  test('is cancelled by a leg, and by his leaving', () => {
    expect(deckels(play(game, '111', 'Anna fouls', '642', '542')).Anna).toBe(0);
    expect(deckels(play(game, '654', 'Cleo fouls', 'Cleo leaves', '654', '642')).bank).toBe(11);
  });

  test('can be undone, and struck out later', () => {
    expect(deckels(play(game, 'Ben fouls', 'undo')).Ben).toBe(0);
    expect(deckels(play(game, '654', 'Anna fouls', '642', '542', 'rev 4 was nothing')).Anna).toBe(0);
  });
});

test('a rematch can take other house rules, with the same players and the loser to start', () => {
  const over = play(three(), 'Anna owes goats', 'Ben loses the game');
  const next = view(play(over, { type: 'rematch', rules: 'schocken', house: { foulDeckels: 1 } }));
  expect(next).toMatchObject({ toPlay: 2, switches: { foulDeckels: 1 }, players: [{ owes: ['goats'] }, {}, {}] });
  expect(refused(over, { type: 'rematch', rules: 'schocken', house: { maxPlayers: 2 } })).toBe('too-many-players');
});
