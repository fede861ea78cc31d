import { expect, test } from 'vitest';
import { page } from '../../electron/page';
import { NAMIBIA, padOnHost } from './pad-on-host';

const computers = (view) => view.players.map(({ computer }) => computer);

test('a regular starts against the computer in four keys, and picks its level', async () => {
  const { type, view } = await padOnHost();
  await type('⏎3*2');
  expect(computers(view())).toEqual([undefined, 'expert', 'expert']);
  await type('09 3*/1');
  expect(computers(view())).toEqual([undefined, 'beginner']);
});

test('while the computer plays, a die is refused and Enter hurries it', async () => {
  const { type, view, signals } = await padOnHost();
  await type('⏎3*1 /1 7641');
  const { rev } = view();
  await type('5');
  expect([view().rev, signals.at(-1)]).toEqual([rev, 'refusal']);
  await type('⏎');
  expect(view().undo.name).toBe('Computer');
});

test('a real game gives a hint only where the venue allows it', async () => {
  const { type, pad, host, elsewhere } = await padOnHost(...NAMIBIA, '421', '532', 'throw 654');
  await type('.');
  expect(pad.remark?.text ?? '').not.toContain('Hint');
  page({ host }).call('setPreferences', { hints: true });
  await elsewhere();
  await type('.');
  expect(pad.remark.text).toBe('Hint: stand. The chance of losing the round is then 0%.');
});

test('the guide’s three pages come before the ladder and the rules', async () => {
  const { type, prompt } = await padOnHost(...NAMIBIA);
  const seen = [];
  for (const keys of ['07', '⏎', '⏎', '⏎', '⏎']) {
    await type(keys);
    seen.push(prompt().sheet.kind);
  }
  expect(seen).toEqual(['guide', 'guide', 'guide', 'ladder', 'rules']);
});
