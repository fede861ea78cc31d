import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from './fixture';
import { listenTo, wav } from './listening';
import { atTheCup, expectDice, namibia, seat, type } from './pad';

const choose = (desk, name, buffer) =>
  desk
    .getByRole('group', { name: '633 Squadron' })
    .getByLabel('Choose a file')
    .setInputFiles({ name, mimeType: 'audio/wav', buffer });

test('the board alone plays a cue, once, and the console clicks', async ({ desk, board }) => {
  await type(desk, namibia(2));
  await expect(atTheCup(desk)).toContainText('Up to 3 throws');
  const [onDesk, onBoard] = [await listenTo(desk), await listenTo(board)];
  await type(desk, '633');
  await expect.poll(() => onBoard.tones).toBe(8);

  await type(desk, '- 01');
  await expect.poll(() => onDesk.tones).toBe(3);
  await board.reload();
  await expectDice(seat(board, 1), '633');
  expect([onDesk.tones, onBoard.tones]).toEqual([3, 8]);

  await board.close();
  await type(desk, '03');
  await expect.poll(() => onDesk.tones).toBe(3 + 1 + 8);
});

test('the venue’s own file is played, and ours once that is gone or spoilt', async ({ launch, data }) => {
  const first = await launch();
  const heard = await listenTo(first.page);
  await first.page.getByRole('button', { name: 'Settings' }).click();
  await choose(first.page, 'letter.wav', Buffer.from('not a sound'));
  await expect(first.page.getByRole('alert')).toContainText('“letter.wav” can’t be played');
  await choose(first.page, 'theme.wav', wav());
  await expect(first.page.getByText('theme.wav')).toBeVisible();
  await first.page.getByRole('button', { name: 'Game', exact: true }).click();
  await type(first.page, `${namibia(2)} 633`);
  await expect.poll(() => heard.files).toBe(1);

  const stored = path.join(data, 'media', fs.readdirSync(path.join(data, 'media'))[0]);
  for (const spoil of [() => fs.writeFileSync(stored, 'scribble'), () => fs.rmSync(stored)]) {
    spoil();
    await first.page.reload();
    await expect(atTheCup(first.page)).toBeVisible();
    Object.assign(heard, { tones: 0, files: 0 });
    await first.page.keyboard.press('x');
    await first.page.getByRole('button', { name: 'Settings' }).click();
    await expect(first.page.getByText('“theme.wav” is missing or can’t be played')).toBeVisible();
    await type(first.page, '. 03');
    await expect.poll(() => heard).toEqual({ tones: 1 + 8, files: 0 });
  }
});
