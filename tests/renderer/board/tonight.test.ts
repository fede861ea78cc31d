import { expect, onTestFinished, test, vi } from 'vitest';
import { Intermission } from '../../../renderer/board/intermission.svelte';
import { foremost } from '../../../renderer/board/sheets/tonight';
import { NAMIBIA, padOnHost } from '../keys/pad-on-host';

const BEN_LOSES = '/2111 /2111';

test.each([
  [`${BEN_LOSES} /`, 'tonight'],
  [`${BEN_LOSES} /⏎`, 'hall'],
  [`${BEN_LOSES} /⏎⏎`, undefined],
  [`${BEN_LOSES} /0`, undefined],
  ['T', 'tonight'],
  ['TT', undefined],
  ['07/', 'tonight'],
])('after %s, the sheet is %s', async (keys, kind) => {
  const { type, prompt } = await padOnHost(...NAMIBIA);
  await type(keys);
  expect(prompt().sheet?.kind).toBe(kind);
});

test('a whole round typed blind over the ladder is refused, and not taken for a hand', async () => {
  const { type, view, signals } = await padOnHost(...NAMIBIA);
  const { rev } = view();
  await type('07 /2115');
  expect(view().rev).toBe(rev);
  expect(signals).toContain('refusal');
});

test('debts are settled one by one, and Tonight comes back after each', async () => {
  const { type, prompt, pad, last } = await padOnHost(...NAMIBIA);
  const offered = () => prompt().choices.flatMap(({ label, always }) => (always ? [] : label));
  await type(`*3⏎ ${BEN_LOSES} /+`);
  expect(offered()).toEqual(['Ben has bought a round', 'Cleo has been served a gin']);
  await type('1');
  expect(last()).toEqual({ type: 'bought' });
  expect(prompt().sheet.kind).toBe('tonight');
  await type('+1 +');
  expect(pad.remark.text).toBe('Nobody owes anything tonight.');
});

test.each([
  [4, 'ABCD'],
  [3, 'AD'],
  [2, 'D'],
])('with %i lines on the TV, a debtor keeps his: %s', (lines, names) => {
  const rows = [...'ABCD'].map((name) => ({ name, beer: { owed: 0 }, gin: { owed: name === 'D' ? 1 : 0 } }));
  expect(foremost(rows, lines).map(({ name }) => name)).toEqual([...names]);
});

test('a slide is fetched only when its turn comes, and is not shown after a key has ended the show', async () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const answers = [];
  const interval = new Intermission(() => new Promise((answer) => answers.push(answer)));
  const stop = interval.start();
  await vi.advanceTimersByTimeAsync(29_000);
  expect(answers).toHaveLength(0);
  await vi.advanceTimersByTimeAsync(1000);
  stop();
  answers[0](true);
  await vi.advanceTimersByTimeAsync(60_000);
  expect(interval.slide).toBeNull();
  expect(answers).toHaveLength(1);
});
