import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { ask } from '../../client';
import { page } from '../../page';
import { Pub } from '../../pub';
import { served } from '../../server/served';

const GAME = { type: 'new-game', rules: 'schocken', players: ['Anna', 'Computer', 'Computer 2'], computers: [2, 3] };
const MINUTE = 60_000;

beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] }));
afterEach(() => void vi.useRealTimers());

/** Anna loses the round whatever the computers throw, and so is at the cup again after them. */
function afterAnna() {
  const pub = new Pub();
  pub.host.computers.start();
  return pub.play({ ...GAME, house: { deckels: 99 } }, '1 starts', '221 in 1');
}

test('the computer moves at a pace that can be followed, and stops at a human', () => {
  const pub = afterAnna();
  const { rev } = pub.view;
  vi.advanceTimersByTime(1000);
  expect(pub.view.rev).toBe(rev);
  vi.advanceTimersByTime(500);
  expect(pub.view).toMatchObject({ rev: rev + 1, undo: { name: 'Computer', command: { type: 'throw' } } });
  vi.advanceTimersByTime(10 * MINUTE);
  expect(pub.view.toPlay).toBe(1);
});

test('it can be hurried, but not into a human’s move', () => {
  const pub = afterAnna();
  const { call } = page(pub);
  for (let times = 0; times < 30; times++) call('hurry', { table: 1 });
  expect(pub.view.toPlay).toBe(1);
  expect(pub.view.undo.name).toMatch(/^Computer/);
});

test('it goes on after a restart', () => {
  const pub = afterAnna().restart();
  pub.host.computers.start();
  vi.advanceTimersByTime(MINUTE);
  expect(pub.view).toMatchObject({ toPlay: 1, lastRound: { number: 1 } });
});

test('undo goes back to the last human choice and stays there, and redo brings back the same throws', () => {
  const pub = afterAnna();
  vi.advanceTimersByTime(MINUTE);
  const { lastRound } = pub.view;
  const { rev } = pub.send('undo').table;
  vi.advanceTimersByTime(MINUTE);
  expect(pub.view).toMatchObject({ rev, toPlay: 1, lastRound: null, undo: { command: { type: 'starter' } } });
  expect(pub.restart().play('redo').view.lastRound).toEqual(lastRound);
});

test('undo stops at the game’s start, where the computer waits to be asked', () => {
  const pub = new Pub();
  pub.host.computers.start();
  pub.play({ ...GAME, computers: [1, 2] });
  vi.advanceTimersByTime(MINUTE);
  const { rev, phase } = pub.send('undo').table;
  vi.advanceTimersByTime(MINUTE);
  expect([pub.view.rev, phase]).toEqual([rev, 'roll-off']);
  page(pub).call('hurry', { table: 1 });
  vi.advanceTimersByTime(MINUTE);
  expect(pub.view.toPlay).toBe(3);
});

test('an undo too many, back into the computer’s game, leaves a real game to be redone', () => {
  const pub = afterAnna().play('new namibia Ute Ola', 'undo');
  vi.advanceTimersByTime(MINUTE);
  expect(pub.play('redo').view.players).toMatchObject([{ name: 'Ute' }, { name: 'Ola' }]);
});

test('a friend takes over the computer’s seat by his name', () => {
  const pub = afterAnna().play('2 becomes Dirk');
  vi.advanceTimersByTime(MINUTE);
  expect(pub.restart().view.toPlay).toBe(2);
  expect(pub.view.computersMove).toBeUndefined();
});

test('an undo that is sent twice takes back no more', () => {
  const pub = afterAnna();
  vi.advanceTimersByTime(MINUTE);
  const { rev } = pub.send('undo', { id: 'once' }).table;
  expect(pub.send('undo', { id: 'once' }).table.rev).toBe(rev);
});

test('it plays on from a correction, and when its neighbour leaves', () => {
  const pub = afterAnna();
  pub.play(`rev ${pub.view.rev} was 322 in 1`, '3 leaves');
  vi.advanceTimersByTime(MINUTE);
  expect(pub.view.computersMove).toBeUndefined();
  expect(pub.view.toPlay).toBe(1);
});

test('a game of computers alone comes to its end', () => {
  const pub = new Pub();
  pub.host.computers.start();
  pub.play({ ...GAME, computers: [1, 2, 3], house: { deckels: 3 } });
  vi.advanceTimersByTime(120 * MINUTE);
  expect(pub.view.phase).toBe('over');
});

test('the advice route gives the move and the dice to keep, or null', async () => {
  vi.useRealTimers();
  const server = await served();
  const advice = async () => (await ask(server, '/api/tables/1/advice')).body;
  expect(await advice()).toEqual({ move: null, keep: [] });
  server.pub.play('new schocken Anna Ben', '1 starts', '511');
  expect(await advice()).toEqual({ move: null, keep: [] });
  server.pub.play('throw 421');
  expect(await advice()).toEqual({ move: 'throw', keep: [1] });
  server.pub.play('throw 61');
  expect(await advice()).toEqual({ move: 'stand', keep: [] });
  expect((await ask(server, '/api/tables/201/advice')).status).toBe(404);
});
