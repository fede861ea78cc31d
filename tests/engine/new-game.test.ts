import { expect, test } from 'vitest';
import { setupOf, startGame } from '../../engine/start';
import { advance, UNUSED } from '../../engine/timeline';
import {
  commandOf,
  crowd,
  deckels,
  events,
  idle,
  knoble,
  namibia,
  newGame,
  owes,
  play,
  playing,
  refusal,
  refused,
  started,
  view,
} from './notation';

test('a game opens with a roll-off, from the first seat', () => {
  const game = play(idle, 'new namibia Anna Ben Cleo Dirk');
  expect(view(game)).toMatchObject({ phase: 'roll-off', stage: 1, bank: 17, toPlay: 1, limit: null, loser: null });
  expect(playing(game)).toEqual(['Anna', 'Ben', 'Cleo', 'Dirk']);
  expect(events(game)).toEqual([]);
});

test('nobody plays alone', () => {
  expect(refused(idle, 'new namibia Anna')).toBe('too-few-players');
});

test.each([
  ['namibia', {}, 12],
  ['knoble', {}, 5],
  ['schocken', {}, 12],
  ['knoble', { maxPlayers: 7 }, 7],
  ['namibia', { maxPlayers: 2 }, 2],
])('%s with %j seats %i and no more', (rules, house, most) => {
  expect(refusal(idle, newGame(rules, ...crowd(most + 1), house))).toEqual({ code: 'too-many-players', most });
  expect(refusal(started(rules, ...crowd(most), house), 'Zoe joins')).toEqual({ code: 'too-many-players', most });
});

test('two names must differ by more than letter case', () => {
  expect(refusal(idle, 'new namibia Anna Ben ANNA')).toEqual({ code: 'name-taken', name: 'ANNA' });
});

test('a new game replaces one in progress, and nothing is owed in it', () => {
  const game = play(namibia('Anna', 'Ben'), 'Ben loses to 115', 'Ben owes dropped', 'new knoble Anna Ben');
  expect(deckels(game)).toEqual({ Anna: 0, Ben: 0, bank: 13 });
  expect(owes(game)).toEqual({ Anna: [], Ben: [] });
  expect(view(game)).toMatchObject({ rules: 'knoble', phase: 'roll-off', round: 1, lastRound: null });
});

test('the host says who each name is, at the start and on joining', () => {
  const identify = (name) => `id of ${name}`;
  const { timeline } = advance(UNUSED, commandOf('new namibia Anna Ben'), identify);
  const game = advance(timeline, commandOf('Cleo joins'), identify);
  expect(view(game).players.map((player) => player.id)).toEqual(['id of Anna', 'id of Ben', 'id of Cleo']);
});

test.each([
  ['a new game', ['new schocken Cleo Dirk']],
  ['a rematch', ['Ben owes goats', 'Ben loses to 111', 'Ben loses to 111', 'rematch']],
])('%s starts again from its stored setup alone', (_, steps) => {
  const { game, events } = play(knoble('Anna', 'Ben', { deckels: 9 }), ...steps).entry;
  expect(startGame(JSON.parse(JSON.stringify(setupOf(game))))).toEqual({ game, events });
});
