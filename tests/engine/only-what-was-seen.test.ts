import { describe, expect, test } from 'vitest';
import { entriesUpTo, isMoveEntry, roundOf } from '../../engine/entry';
import { seenOf } from '../../engine/records/seen';
import {
  deckels,
  events,
  hands,
  idle,
  knoble,
  legs,
  limit,
  loser,
  namibia,
  newGame,
  phase,
  play,
  playing,
  refusal,
  refused,
  toPlay,
  view,
} from './notation';

const THREE = ['Anna', 'Ben', 'Cleo'];
const three = namibia(...THREE);
const rolling = play(idle, newGame('namibia', ...THREE));
/** The bank is empty, and Cleo is out. */
const emptied = play(three, 'Anna takes 9', 'Ben takes 8');
const final = play(three, 'Anna takes the leg', 'Ben takes the leg');

describe('took-deckels', () => {
  test('pays from the bank, drops the hands entered, and the receiver starts', () => {
    const game = play(three, '641', 'Ben takes 5');
    expect([deckels(game), hands(game).Anna, toPlay(game)]).toEqual([
      { Anna: 0, Ben: 5, Cleo: 0, bank: 12 },
      null,
      'Ben',
    ]);
    expect(game.events).toEqual([{ type: 'paid', seat: 2, deckels: 5 }]);
  });

  test('ends a roll-off', () => {
    expect(toPlay(play(rolling, 'roll 6', 'Cleo takes 2'))).toBe('Cleo');
  });

  test('needs the winner only when his pile pays and more than two are in', () => {
    const spread = play(three, 'Anna takes 9', 'Ben takes 4', 'Cleo takes 6');
    expect([deckels(spread).Cleo, refused(spread, 'Ben takes 2')]).toEqual([4, 'winner-needed']);
    expect(deckels(play(spread, 'Ben takes 6 from Cleo'))).toEqual({ Anna: 9, Ben: 8, Cleo: 0, bank: 0 });
    expect(deckels(play(emptied, 'Ben takes 2'))).toEqual({ Anna: 7, Ben: 10, Cleo: 0, bank: 0 });
  });

  test('tops a short bank up where the rules do', () => {
    const game = play(knoble(...THREE), 'Anna takes 11', 'Ben takes 5 from Anna');
    expect(deckels(game)).toEqual({ Anna: 8, Ben: 5, Cleo: 0, bank: 0 });
  });

  test('takes the leg with the last deckel, and is refused for a player who is out', () => {
    expect([events(play(emptied, 'Anna takes 8')), refused(emptied, 'Cleo takes 1')]).toEqual([
      ['paid', 'leg'],
      'not-playing',
    ]);
  });
});

describe('took-leg and lost-game', () => {
  test.each([
    ['a roll-off', rolling],
    ['an opening', play(three, '664', '641', '642')],
    ['a play-off', play(three, '111', '111', '111')],
    ['a leg that the board has him out of', emptied],
  ])('are accepted in %s', (_, game) => {
    const taken = play(game, 'Cleo takes the leg');
    expect([legs(taken).Cleo, deckels(taken).bank, toPlay(taken), events(taken)]).toEqual([1, 17, 'Cleo', ['leg']]);
    const lost = play(game, 'Cleo loses the game');
    expect([loser(lost), legs(lost).Cleo, deckels(lost).bank, events(lost)]).toEqual(['Cleo', 0, 17, ['game-over']]);
  });

  test('in a final they are for finalists, and add no leg', () => {
    expect([refused(final, 'Cleo takes the leg'), refused(final, 'Cleo loses the game')]).toEqual([
      'not-playing',
      'not-playing',
    ]);
    const game = play(final, 'Anna takes the leg');
    expect([loser(game), legs(game).Anna, events(game)]).toEqual(['Anna', 1, ['game-over']]);
  });

  test('are refused after the game', () => {
    expect(refused(three, 'Ben loses the game', 'Anna takes the leg')).toBe('wrong-phase');
  });

  test('can be corrected, and a later leg stays in its place', () => {
    const game = play(three, 'Anna takes the leg', 'Ben takes the leg', 'rev 3 was Ben takes the leg');
    expect([loser(game), phase(play(game, 'undo'))]).toEqual(['Ben', 'round']);
  });

  test('a leg is not given twice when a correction ends it earlier', () => {
    expect(refused(three, 'Anna takes 9', 'Anna takes the leg', 'rev 3 was Anna takes 17')).toBe('no-longer-fits');
  });
});

describe('a player who passes', () => {
  test('keeps his pile, and neither receives nor pays', () => {
    const game = play(three, 'Ben takes 3', '115', 'pass');
    expect([view(game).players[2].passed, playing(game)]).toEqual([true, THREE]);
    expect([deckels(play(game, '641')), view(play(game, '641')).players[2].passed]).toEqual([
      { Anna: 5, Ben: 3, Cleo: 0, bank: 9 },
      undefined,
    ]);
  });

  test('can’t be named as taker or payer of that round', () => {
    expect(refusal(three, 'pass', 'Anna takes 5')).toEqual({ code: 'not-playing', name: 'Anna', passed: true });
    expect(view(play(three, 'pass')).legal['took-deckels'].seats).toEqual([2, 3]);
  });

  test('stays away when someone joins, and leaves the depth alone', () => {
    const { players, depth } = view(play(three, 'Anna takes 2', 'pass', { type: 'join', name: 'Dora' }));
    expect([players.map(({ passed }) => passed), depth]).toEqual([[true, undefined, undefined, undefined], 'rounds']);
  });

  test('hands the start and the limit on', () => {
    expect(limit(play(three, 'pass', '641 in 1'))).toBe(1);
  });

  test('ends the round if he was the last', () => {
    expect(deckels(play(three, '115', '641', 'pass')).Ben).toBe(5);
  });

  test('must not have thrown, and two hands must remain', () => {
    expect([refusal(three, 'throw 641', 'pass').why, refusal(three, 'pass', 'pass').why]).toEqual([
      'thrown',
      'two-hands',
    ]);
  });

  test('costs nobody his hand when a pile is then set right', () => {
    expect(hands(play(three, '641', 'pass', 'set piles 1-0-0')).Anna).toBe('641');
  });
});

test('catching up drops the hands of a round that is long past', () => {
  const game = play(three, '641', { type: 'adjust', deckels: [3, 0, 4], missed: true });
  expect([hands(game).Anna, deckels(game).bank]).toEqual([null, 10]);
});

test('the table keeps its depth through a rematch and a new game, and undo takes it back', () => {
  const depth = (...steps) => view(play(three, ...steps)).depth;
  expect([depth(), depth('Ben takes 2'), depth('Ben takes 2', '641')]).toEqual(['dice', 'rounds', 'dice']);
  expect([depth('Ben loses the game', 'rematch'), depth('Ben takes the leg', 'new knoble A B')]).toEqual([
    'legs',
    'legs',
  ]);
  expect([depth('Ben takes the leg', 'undo'), depth('Ben takes the leg', 'set piles 1-0-0')]).toEqual([
    'dice',
    'rounds',
  ]);
});

test.each([
  ['Ben takes 2', 'julies hums'],
  ['Ben takes the leg', 'aus julies hums'],
  ['Ben loses the game', 'aus julies hums legs'],
])('after "%s" the records don’t know Anna’s %s', (step, unknown) => {
  const moves = entriesUpTo(play(three, step).timeline.latest).filter(isMoveEntry);
  expect(seenOf(moves, 0).unseen.join(' ')).toBe(unknown);
});

test('a round that ends the roll-off is the first round', () => {
  const entries = entriesUpTo(play(rolling, 'Ben takes 5', 'Anna takes 2').timeline.latest).filter(isMoveEntry);
  expect(entries.map(roundOf)).toEqual([1, 2]);
});

test('a leg that was entered by mistake can be corrected after the real one', () => {
  const slip = play(three, 'Anna takes the leg', 'Cleo takes 2', 'Ben takes the leg');
  expect(legs(play(slip, 'rev 3 was Anna takes 6'))).toEqual({ Anna: 0, Ben: 1, Cleo: 0 });
});
