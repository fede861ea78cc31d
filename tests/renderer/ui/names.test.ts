import { expect, test } from 'vitest';
import { NAMIBIA, padOnHost } from '../keys/pad-on-host';

test('Enter offers a stand-in until a name is typed, and the next field is empty again', async () => {
  const { type, pad, prompt, last } = await padOnHost(...NAMIBIA);
  const enter = () => prompt().choices.find(({ key }) => key === 'Enter').label;
  await type('063 2');
  expect(enter()).toBe('Player 4');
  pad.setName(' Bea ');
  expect(enter()).toBe('Use this name');
  await type('⏎');
  expect(last()).toEqual({ type: 'rename', seat: 2, name: 'Bea' });
  await type('061');
  expect(enter()).toBe('Player 4');
});

test.each(['061', '063 2'])('after %s, a name that is taken stays in its field', async (keys) => {
  const { type, pad, prompt } = await padOnHost(...NAMIBIA);
  await type(keys);
  pad.setName('cleo');
  await type('⏎');
  expect([pad.remark.text, prompt().field, pad.name]).toEqual([expect.stringContaining('Two players'), 'Name', 'cleo']);
});

test('a name typed ahead of its field is refused, and renames nobody', async () => {
  const { type, pad, last } = await padOnHost(...NAMIBIA);
  await type('543 063 2 TOM⏎');
  expect([last().type, pad.remark.text]).toEqual(['hand', expect.stringContaining('too soon')]);
});

test('a doubled Enter after a name covers no cup', async () => {
  const { type, pad, last } = await padOnHost(...NAMIBIA);
  await type('063 2');
  pad.setName('Bea');
  await type('⏎⏎');
  expect(last().type).toBe('rename');
});
