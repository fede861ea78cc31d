import { expect, test } from 'vitest';
import { stepEvent } from '../../../../electron/demo/event';
import { START, WHOLE_GAME } from '../../pub';
import { Hall, lostBy, planned, semiFinals, semisPlayed } from './hall';

const why = (hall, step, table = 1) => hall.send(step, {}, table).why;
const callTime = (atOnce) => ({ type: 'call-time', atOnce });

test('starting a round puts a game on each table, and their results lead to a podium', () => {
  const hall = semiFinals();
  expect([hall.namesAt(1), hall.namesAt(2), hall.view.bank]).toEqual(['Anna Ben', 'Cleo Dirk', 13]);
  hall.playAt(1, ...lostBy('Ben'));
  expect(hall.tallies(1)).toEqual(['Anna 0-0-0', 'Ben 1-2-0']);
  expect(hall.host.venue.event).toMatchObject({ stage: 'playing', round: 1, heats: [{ done: true }, { done: false }] });

  hall.playAt(2, '1 starts', 'Dirk loses to 111', 'Cleo loses to 111', 'Dirk loses to 111');
  hall
    .seat('Anna Cleo')
    .order('start')
    .play(...lostBy('Anna'))
    .order('finish');

  const { prizes, booby } = hall.cup.podium;
  expect([...prizes, booby].map(({ name }) => name)).toEqual(['Cleo', 'Anna', 'Dirk', 'Ben']);
});

test('a game from before the round does not count', () => {
  const hall = new Hall()
    .play(...WHOLE_GAME)
    .order(planned())
    .enter('Anna', 'Ben', 'Cleo')
    .order('draw', 'start');
  expect([hall.heat(1).played, hall.view.phase, why(hall, 'undo')]).toEqual([0, 'roll-off', 'first-game']);
});

test('a table plays the round’s games, and no more', () => {
  const hall = semiFinals({ games: 2 }).play(...lostBy('Ben'), 'rematch', ...lostBy('Anna'));
  expect(hall.tallies(1)).toEqual(['Anna 1-2-0', 'Ben 1-2-0']);
  expect(why(hall, 'rematch')).toBe('played-out');
});

test.each(['new namibia Anna Ben', 'Eva joins', 'Ben leaves', 'Ben becomes Eva'])(
  '"%s" is not for a table to say',
  (step) => {
    const hall = semiFinals();
    expect(why(hall, step)).toBe('line-up');
    expect(why(hall.order('close'), step)).toBeUndefined();
  },
);

test('other tables play as they like', () => {
  expect(
    semiFinals()
      .playAt(3, ...START)
      .namesAt(3),
  ).toBe('Anna Ben Cleo');
});

test('a latecomer sits down at once if no hand has been thrown', () => {
  expect(semiFinals().play('1 starts').enter('Eva').namesAt(1)).toBe('Anna Ben Eva');
});

test('a no-show leaves his table', () => {
  const hall = semiFinals().enter('Eva');
  expect(hall.order({ type: 'withdraw', id: hall.idOf('Anna') }).namesAt(1)).toBe('Ben Eva');
});

test('undo and a correction change the result until the next draw, which then holds them off', () => {
  const hall = semisPlayed().play('undo');
  expect([hall.cup.stage, hall.heat(1).played]).toEqual(['playing', 0]);
  hall.play('redo', 'rev 3 was Anna loses to 111', 'Anna loses to 111');
  expect(hall.heat(1).seats.map(({ through }) => through)).toEqual([false, true]);

  hall.order('draw');
  expect([why(hall, 'undo'), why(hall, 'rev 8 was Ben loses to 111')]).toEqual(['used', 'used']);
  expect(why(hall.order('undraw'), 'undo')).toBeUndefined();
});

test('undo stops at a game that a later draw used, or a prize, even after a restart', () => {
  const hall = semisPlayed().seat('Anna Cleo').order('start').restart();
  expect([why(hall, 'undo', 1), why(hall, 'undo', 2)]).toEqual(['first-game', 'used']);
  expect(why(hall.playAt(2, ...START, 'undo', 'undo'), 'undo', 2)).toBe('used');
  hall.slip(2, { Cleo: 1, Dirk: 2 }, { round: 1 });
  expect(why(hall.play(...lostBy('Anna')).order('finish'), 'undo')).toBe('used');
});

test('a table that plays on after its slip holds nothing up', () => {
  const hall = semiFinals().slip(1, { Anna: 1, Ben: 2 }).slip(2, { Cleo: 1, Dirk: 2 }).seat('Anna Cleo');
  hall.play(...lostBy('Anna'), 'bought').order('start');
  expect(hall.namesAt(1)).toBe('Anna Cleo');
});

test('once time is called, a running game is played out and no other begins', () => {
  const hall = semiFinals({ games: 3 })
    .play(...lostBy('Ben'))
    .order(callTime(false));
  expect([hall.heat(1).done, why(hall, 'rematch'), hall.heat(2).done]).toEqual([true, 'played-out', false]);
  expect(hall.playAt(2, ...lostBy('Dirk')).cup.stage).toBe('between');
  expect(hall.order('resume').play('rematch').heat(1)).toMatchObject({ played: 1, due: 3, done: false });
});

test('or it counts as it stands, whatever is entered afterwards', () => {
  const hall = semiFinals().play('1 starts', 'Ben loses to 111', 'Anna loses to 115').order(callTime(true));
  hall.play('Ben loses to 111');
  expect([hall.heat(1).source, ...hall.tallies(1)]).toEqual(['stopped', 'Anna 0.25-0-5', 'Ben 0.75-1-0']);
  expect(hall.cup.ties).toMatchObject([{ table: 2 }]);
  expect(hall.order('resume').heat(1)).toMatchObject({ source: 'table', done: true });
});

test('a stopped game can’t be undone or corrected, though a forfeit can, until the call is taken back', () => {
  const hall = semiFinals().play('1 starts', 'Ben loses to 115').order(callTime(true));
  expect([why(hall, 'undo'), why(hall, 'rev 3 was Anna loses to 115')]).toEqual(['stopped', 'stopped']);
  expect(hall.send({ type: 'penalty', seat: 1, reason: 'dropped' }).table.players[0].owes).toEqual(['dropped']);
  expect(hall.play('undo').view.players).toMatchObject([{ owes: [] }, { deckels: 5 }]);
  expect(hall.order('resume').play('undo').view.bank).toBe(13);
});

test.each([
  ['first', []],
  ['second', [...lostBy('Dirk'), 'rematch']],
])('a stopped %s game that a later draw used stays as it was, and the next game is free', (_, earlier) => {
  const hall = semiFinals({ games: 2 }).play('1 starts', 'Ben loses to 115');
  hall.playAt(2, ...earlier, '1 starts', 'Dirk loses to 115').order(callTime(true), 'draw');
  const correction = `rev ${hall.host.tables.view(2).rev} was Cleo loses to 115`;
  expect([why(hall, 'undo', 2), why(hall, correction, 2)]).toEqual(['used', 'used']);
  expect(why(hall.order('start').restart(), 'undo', 2)).toBe('used');
  expect(why(hall.playAt(2, ...START, 'undo', 'undo'), 'undo', 2)).toBe('used');
  const later = hall.playAt(2, ...START, ...START).restart();
  expect(why(later.playAt(2, 'undo', 'undo'), 'undo', 2)).toBeUndefined();
});

test('at a table that is free again, only what was counted of its stopped game is fixed', () => {
  const hall = semiFinals().play('1 starts', 'Ben loses to 115');
  hall.playAt(2, '1 starts', 'Dirk loses to 115').order(callTime(true), 'draw', 'start').restart();
  hall.playAt(2, 'Cleo loses to 114');
  expect(why(hall, 'rev 3 was Cleo loses to 115', 2)).toBe('used');
  expect(why(hall.playAt(2, 'undo', '641', 'undo'), 'undo', 2)).toBe('used');
  expect(hall.playAt(2, 'new namibia Eva Finn', 'undo', 'redo').namesAt(2)).toBe('Eva Finn');
});

test('after a discarded round, its tables start afresh', () => {
  const hall = semisPlayed()
    .seat('Anna Cleo')
    .order('start')
    .play(...lostBy('Anna'));
  hall.slip(1, { Anna: 2, Ben: 1 }, { round: 1, discardLater: true }).seat('Ben Cleo').order('start');
  expect([hall.namesAt(1), hall.heat(1).played]).toEqual(['Ben Cleo', 0]);
});

test('the demo’s 72 players reach a podium in four rounds, and then begin again', () => {
  const hall = new Hall();
  const { tournament } = hall.host;
  while (tournament.summary?.stage !== 'finished') expect(stepEvent(hall.host)).toBeNull();
  expect(hall.cup.rounds.map(({ heats }) => heats.length)).toEqual([9, 4, 2, 1]);
  expect(hall.cup.podium).toMatchObject({ prizes: [{ place: 1 }, { place: 2 }, { place: 3 }], booby: { place: 72 } });
  for (let step = 0; step < 3; step++) stepEvent(hall.host);
  expect([hall.cup.stage, hall.cup.entrants.length]).toEqual(['entries', 72]);
}, 300_000);
