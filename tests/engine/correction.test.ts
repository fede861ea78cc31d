import { expect, test } from 'vitest';
import {
  deckels,
  events,
  hands,
  idle,
  legs,
  loser,
  namibia,
  phase,
  play,
  refusal,
  refused,
  toPlay,
  view,
} from './notation';

// The start and the starter are revs 1 and 2, so the first hand is rev 3.
const pair = namibia('Anna', 'Ben');
const table = namibia('Anna', 'Ben', 'Cleo');

// Cleo loses 5, starts and loses 1, and starts again.
const twoRounds = play(table, '115', '641', '632', '421', '653', '652', '554');

test('a hand from two rounds back is corrected, and the rest is played again', () => {
  const game = play(twoRounds, 'rev 3 was 113');
  expect(deckels(game)).toEqual({ Anna: 0, Ben: 0, Cleo: 4, bank: 13 });
  expect(hands(game)).toEqual({ Anna: null, Ben: null, Cleo: '554' });
  expect(view(game)).toMatchObject({ rev: 10, round: 3, undo: { name: 'Anna', command: { type: 'correct' } } });
  expect(events(game)).toEqual([]);
});

test('a correction is undone and redone in one step, and undo then goes on as before', () => {
  const undone = play(twoRounds, 'rev 3 was 113', 'undo');
  expect([deckels(undone).Cleo, hands(undone).Cleo]).toEqual([6, '554']);
  expect(deckels(play(undone, 'redo')).Cleo).toBe(4);
  expect(hands(play(undone, 'undo')).Cleo).toBeNull();
});

test('an entry is corrected twice by the same rev, and the corrections are undone in turn', () => {
  const game = play(twoRounds, 'rev 3 was 113', '641', 'rev 3 was 116');
  expect([deckels(game).Cleo, hands(game).Anna]).toEqual([7, '641']);
  expect(deckels(play(game, 'undo')).Cleo).toBe(4);
  expect(deckels(play(game, 'undo', 'undo', 'undo')).Cleo).toBe(6);
});

test('a correction reaches back across a leg’s end, and can take the leg away or give it', () => {
  const game = play(pair, '111', '641', '532', '114', 'rev 3 was 115');
  expect([legs(game), deckels(game), view(game).stage]).toEqual([{ Anna: 0, Ben: 0 }, { Anna: 0, Ben: 9, bank: 8 }, 1]);
  const back = play(game, 'rev 3 was 111');
  expect([legs(back), deckels(back), view(back).stage]).toEqual([
    { Anna: 0, Ben: 1 },
    { Anna: 0, Ben: 4, bank: 13 },
    2,
  ]);
});

test('it reopens a game, and ends one', () => {
  const reopened = play(pair, '111', '641', '532', '111', 'rev 3 was 115');
  expect([phase(reopened), loser(reopened), legs(reopened).Ben]).toEqual(['round', null, 1]);
  const ended = play(reopened, 'rev 3 was 111');
  expect([loser(ended), ended.events]).toEqual(['Ben', [{ type: 'game-over', seat: 2 }]]);
  expect(events(play(ended, 'rev 4 was 642'))).toEqual([]);
});

test('its new loser may have left since', () => {
  const game = play(table, 'Ben loses to 115', 'Ben loses to 111', 'Ben leaves', 'rev 3 was 2 loses to 111');
  expect([phase(game), loser(game), events(game)]).toEqual(['over', null, []]);
});

test('what was thrown after a game that now ends sooner no longer fits', () => {
  const steps = ['115', '641', '532', '111', '654', 'rev 3 was 111'];
  expect(refusal(pair, ...steps)).toMatchObject({ code: 'no-longer-fits', first: { rev: 7 }, count: 1 });
});

test('an entry is struck out', () => {
  const game = play(pair, 'Ben loses to 115', 'Ben loses to 115', 'Anna loses to 113', 'rev 4 was nothing');
  expect(deckels(game)).toEqual({ Anna: 3, Ben: 5, bank: 9 });
  expect(refused(game, 'rev 4 was 641')).toBe('no-such-entry');
});

test.each([
  ['the start', table, ['rev 1 was nothing'], 'no-such-entry'],
  ['an entry that was undone', table, ['641', 'undo', 'rev 3 was 642'], 'no-such-entry'],
  ['a correction', table, ['641', 'rev 3 was 642', 'rev 4 was nothing'], 'no-such-entry'],
  ['an entry of the game before', table, ['641', 'new knoble Dirk Eva', 'rev 3 was 642'], 'no-such-entry'],
  ['anything at an idle table', idle, ['rev 1 was nothing'], 'wrong-phase'],
  ['a hand to one that the rules refuse', table, ['641 in 1', '532', 'rev 4 was 532 in 2'], 'over-limit'],
])('correcting %s is refused', (_, game, steps, code) => {
  expect(refused(game, ...steps)).toBe(code);
});

// With 652 for Cleo, Ben loses the first round and should have started the second.
test('dice that would go to another player no longer fit, and the first of them is named', () => {
  expect(refusal(play(table, '115', '641', '632', '421', '653'), 'rev 5 was 652')).toEqual({
    code: 'no-longer-fits',
    first: { rev: 6, round: 2, name: 'Cleo', command: { type: 'hand', dice: [4, 2, 1] } },
    count: 2,
  });
});

test('same-players leaves each hand with its thrower', () => {
  const game = play(twoRounds, 'rev 5 was 652, same-players');
  expect([deckels(game), hands(game).Cleo]).toEqual([{ Anna: 0, Ben: 5, Cleo: 1, bank: 11 }, '554']);
  expect(deckels(play(game, 'rev 5 was 632'))).toEqual(deckels(twoRounds));
  expect(deckels(play(game, 'rev 5 was 652, in-order')).Ben).toBe(6);
});

test('in-order deals the hands out afresh', () => {
  const game = play(twoRounds, 'rev 5 was 652, in-order');
  expect([deckels(game), hands(game).Ben]).toEqual([{ Anna: 0, Ben: 6, Cleo: 0, bank: 11 }, '554']);
});

test('in-order mends a hand that was entered twice', () => {
  const game = play(table, '115', '115', '641', '632', 'rev 4 was nothing, in-order');
  expect(deckels(game)).toEqual({ Anna: 0, Ben: 0, Cleo: 5, bank: 12 });
});

test('drop leaves out what no longer fits, and keeps the rest', () => {
  const game = play(twoRounds, 'Anna owes goats', 'rev 5 was 652, drop');
  expect([deckels(game), toPlay(game)]).toEqual([{ Anna: 0, Ben: 5, Cleo: 0, bank: 12 }, 'Ben']);
  expect(view(game).players[0].owes).toEqual(['goats']);
});

test('a lower limit leaves no room for a later third throw', () => {
  expect(refusal(table, '641', '532 in 3', 'rev 3 was 641 in 2')).toMatchObject({ first: { rev: 4, name: 'Ben' } });
});

test('a late turn that a correction opens is asked, unless the table has gone on', () => {
  const round = play(pair, '654 in 1', '532');
  expect(view(play(round, 'rev 3 was 664 in 1'))).toMatchObject({ phase: 'opening', toPlay: 1 });
  const game = play(round, '421', 'rev 3 was 664 in 1');
  expect([phase(game), deckels(game).Ben, hands(game).Ben]).toEqual(['round', 1, '421']);
  expect(view(play(game, 'rev 3 was 654 in 1'))).toMatchObject({ round: 2, toPlay: 1 });
});

test('a late turn that it removes no longer fits, and its die goes to no later round', () => {
  const game = play(pair, '664 in 1', '532', 'turn', 'throw 53');
  expect(refusal(game, 'rev 3 was 431 in 1')).toMatchObject({ first: { rev: 5, name: 'Anna' }, count: 2 });
});

test('a play-off that a correction opens must be thrown, and takes no hands of the next round', () => {
  const round = play(pair, '641', '111');
  expect(phase(play(round, 'rev 3 was 111'))).toBe('play-off');
  expect(refusal(round, '532', '654', 'rev 3 was 111')).toMatchObject({ first: { rev: 5, round: 2 }, count: 2 });
});

test('the throws of a play-off that it removes don’t become a round', () => {
  const game = play(pair, '111', '111', 'play-off dots', '421', '654');
  expect(refusal(game, 'rev 3 was 641')).toMatchObject({ first: { rev: 5 }, count: 3 });
  expect(view(play(game, 'rev 3 was 641, drop'))).toMatchObject({ round: 2, settled: true });
});

test.each(['Cleo leaves', 'set starter Cleo', 'Ben loses to 115'])(
  '"%s" does not wipe out a round that a correction leaves unfinished',
  (step) => {
    const game = play(table, '115', '641', '652', step);
    expect(refusal(game, 'rev 5 was nothing')).toMatchObject({ first: { rev: 6 } });
    expect(refusal(game, 'rev 5 was nothing, in-order')).toMatchObject({ first: { rev: 6 } });
  },
);

test('a round entered as a result is not paid again once its own hands settle it', () => {
  const game = play(pair, '115', 'cover', 'Ben loses to 115');
  expect(refusal(game, 'rev 4 was 641')).toMatchObject({ first: { rev: 5 } });
  expect(deckels(play(game, 'rev 4 was nothing', 'rev 3 was nothing')).Ben).toBe(5);
});

test('a corrected throw that spoils the rest of its turn is not taken for a stand', () => {
  const game = play(namibia('Anna', 'Ben'), 'throw 541', 'throw 32', 'throw 65', 'throw 542', 'throw 532', 'throw 642');
  const correction = { type: 'correct', replaces: 3, with: { type: 'throw', dice: [5, 4, 2] }, drop: true };
  for (const assume of [false, true])
    expect(view(play(game, { ...correction, assume }))).toMatchObject({ toPlay: 1, limit: null, lastRound: null });
});

test.each([
  ['a second Aus', ['111', '654', '532'], 'rev 4 was 111'],
  ['a third Aus', ['111', '111', '654', '532', 'play-off dots', '421', '654'], 'rev 5 was 111', 'Dirk'],
  ['a late turn, with a second Aus to come', ['654', '111', '111', '532', 'play-off skip'], 'rev 3 was 664', 'Dirk'],
  ['an Aus that was none, and so did not end the turn', ['throw 111', 'throw 654', 'throw 532'], 'rev 3 was throw 116'],
  ['a higher limit, which leaves two throws over', ['654 in 1', 'throw 641', 'throw 532'], 'rev 3 was 654 in 2'],
])('later rounds outlast %s', (_, round, correction, ...more) => {
  const game = play(namibia('Anna', 'Ben', 'Cleo', ...more), ...round, 'Anna loses to 115', '641');
  const corrected = play(game, correction);
  expect([view(corrected).round, hands(corrected).Anna]).toEqual([3, '641']);
  expect(play(corrected, 'undo').timeline.latest).toEqual(game.timeline.latest);
});

test('a play-off that was skipped for a correction goes when that is corrected back', () => {
  const game = play(table, '111', '654', '532', '641', '532', '115');
  const back = play(game, 'rev 4 was 111', 'rev 4 was 654');
  expect(back.timeline.latest.game).toEqual(game.timeline.latest.game);
});
