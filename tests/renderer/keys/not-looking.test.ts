import { expect, test, vi } from 'vitest';
import { crowd, newGame } from '../../engine/notation';
import { NAMIBIA, padOnHost } from './pad-on-host';

test('keys typed ahead are each read against the view that the last command left', async () => {
  const { type, view, signals } = await padOnHost('new namibia Anna Ben');
  await type('2 5 115 641 *⏎');
  expect(view().players).toMatchObject([{ deckels: 5, owes: ['dropped'] }, { deckels: 0 }]);
  expect(signals).toEqual(Array(5).fill('commit'));
});

test('a refusal buzzes, empties the queue and says so', async () => {
  const { type, pad, view, signals } = await padOnHost(...NAMIBIA, '641 in 1');
  await type('9532 421');
  expect(view().toPlay).toBe(2);
  expect(pad.remark.text).toMatch(/limit at 1 throw.* 3 keys typed after it were dropped/);
  expect(signals).toEqual(['refusal']);
});

test('digits left for ten seconds clear, visibly', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const { type, pad } = await padOnHost(...NAMIBIA);
  await type('64');
  vi.advanceTimersByTime(9999);
  expect(pad.draft.dice).toEqual([6, 4]);
  vi.advanceTimersByTime(1);
  expect([pad.draft.dice, pad.remark.text]).toEqual([[], expect.stringContaining('ten seconds')]);
});

test('a question waits however long it takes', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const { type, prompt } = await padOnHost(...NAMIBIA);
  await type('/2444');
  vi.advanceTimersByTime(60_000);
  expect(prompt().title).toBe('Any Julie?');
});

test('booking a forfeit keeps the digits, here or on another screen', async () => {
  const { type, elsewhere, last } = await padOnHost(...NAMIBIA);
  await type('6 *2⏎ 4');
  await elsewhere('3 owes goats');
  await type('1');
  expect(last()).toEqual({ type: 'hand', dice: [6, 4, 1] });
});

test('digits typed for one player never pass to the next', async () => {
  const { type, elsewhere, pad } = await padOnHost(...NAMIBIA);
  await type('64');
  await elsewhere('532');
  expect([pad.draft.dice, pad.remark.text]).toEqual([[], expect.stringContaining('from elsewhere')]);
});

test('with digits pending, minus only clears them', async () => {
  const { type, view } = await padOnHost(...NAMIBIA, '641');
  await type('53-');
  expect(view().toPlay).toBe(2);
});

test.each(['⏎⏎⏎', '+++', '00', '099'])('after a game, %s starts no rematch', async (keys) => {
  const { type, view } = await padOnHost(...NAMIBIA, '1 loses to 111', '1 loses to 111');
  for (const key of keys) await type(key);
  expect(view().phase).toBe('over');
});

test('a doubled Enter does not end the game, and a deliberate one does', async () => {
  const { type, view } = await padOnHost(...NAMIBIA, '1 loses to 111', '664', '111');
  await type('022 654 ⏎⏎');
  expect(view().phase).toBe('opening');
  await type('⏎');
  expect(view().phase).toBe('over');
});

test.each(['*2⏎⏎', '/2444 …⏎⏎', '664 541 321 …⏎⏎'])('the doubled Enter of %s covers no cup', async (keys) => {
  const { type, last } = await padOnHost(...NAMIBIA);
  await type(keys);
  expect(last().type).not.toBe('cover');
});

test('cups may be covered in quick succession', async () => {
  const { type, view } = await padOnHost(...NAMIBIA);
  await type('0⏎ 0⏎ 0⏎');
  expect(view().phase).toBe('opening');
});

test.each(['*1⏎', '*13⏎'])('at a table of twelve, %s books no gin for the player at the cup', async (keys) => {
  const { type, last } = await padOnHost(newGame('namibia', ...crowd(12)), '5 starts');
  for (const key of keys) await type(key);
  expect(last().type).toBe('starter');
});

test('a stray menu key is forgotten after ten seconds', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const { type, last } = await padOnHost(...NAMIBIA);
  await type('0');
  vi.advanceTimersByTime(10_000);
  await type('621');
  expect(last()).toEqual({ type: 'hand', dice: [6, 2, 1] });
});

test('a forfeit may be booked in the middle of a whole round', async () => {
  const { type, view } = await padOnHost(...NAMIBIA);
  await type('/2 1 *3⏎ 15');
  expect(view().players).toMatchObject([{}, { deckels: 5 }, { owes: ['dropped'] }]);
});

test('a refusal stays on show until an entry goes in', async () => {
  const { type, pad } = await padOnHost(...NAMIBIA);
  for (const key of '674') await type(key);
  expect(pad.remark.refusal).toBe(true);
  await type('1');
  expect(pad.remark).toBeNull();
});

test('an entry from another screen leaves a correction a correction', async () => {
  const { type, elsewhere, last } = await padOnHost(...NAMIBIA, '641');
  await type('05 1 1');
  await elsewhere('532');
  await type('654 +');
  expect(last()).toMatchObject({ type: 'correct', with: { dice: [6, 5, 4] } });
});

test('a table set by hand never overwrites what another screen did meanwhile', async () => {
  const { type, elsewhere, view, pad } = await padOnHost(...NAMIBIA);
  await type('05/');
  await elsewhere('3 loses to 115');
  await type('1 4⏎ +');
  expect([view().players[2].deckels, pad.remark.text]).toEqual([5, expect.stringContaining('Someone else')]);
});

test('a table that doesn’t add up can be mended without typing it again', async () => {
  const { type, view } = await padOnHost(...NAMIBIA);
  await type('05/ 1 9⏎ 2 9⏎ +');
  await type('2 7⏎ +');
  expect(view().players).toMatchObject([{ deckels: 9 }, { deckels: 7 }, {}]);
});

test('an entry from elsewhere leaves a half-booked forfeit as it was', async () => {
  const { type, elsewhere, last } = await padOnHost(...NAMIBIA);
  await type('*');
  await elsewhere('532');
  await type('3⏎');
  expect(last()).toEqual({ type: 'penalty', seat: 3, reason: 'dropped' });
});

test('a hand’s digits are gone with the news of it, and never show at the next player', async () => {
  const { type, pad } = await padOnHost(...NAMIBIA);
  const drafts = [];
  await type('64');
  expect(pad.draft.dice).toEqual([6, 4]);
  pad.link.listen(() => drafts.push(pad.draft.dice));
  await type('1');
  expect(drafts).toEqual([[]]);
});

test('a die that was released stays so through a refused stand', async () => {
  const { type, last, prompt, signals } = await padOnHost('new knoble Anna Ben', '1 starts', '115');
  await type('022 421');
  expect(prompt().choices.find(({ key }) => key === '9').group).toBe('Keep or throw');
  await type('9 ⏎');
  expect(signals.at(-1)).toBe('refusal');
  await type('532');
  expect(last()).toEqual({ type: 'throw', dice: [5, 3, 2], keep: [] });
});

test.each(['061', '064'])('when %s is refused in mid-round, the next digits are dice', async (keys) => {
  const { type, last } = await padOnHost(...NAMIBIA, '641');
  await type(keys);
  await type('315');
  expect(last()).toEqual({ type: 'hand', dice: [3, 1, 5] });
});
