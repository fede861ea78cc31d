import fs from 'node:fs';
import path from 'node:path';
import { filmIn } from '../vision/film';
import { TRAY } from '../vision/scene';
import { expect, test } from './fixture';
import { atTheCup, expectDice, remark, seat, story, type } from './pad';
import { openSettings } from './records';

test('a whole game is scored from a film with no key, through a hand, kept dice and an unplugging', async ({
  data,
  launch,
}) => {
  test.slow();
  const film = filmIn(data);
  const tally = { confirmed: 50, mended: 0, run: 50 };
  const camera = { label: film.label, table: 1, tray: TRAY, onTv: true, byItself: true, tally };
  fs.writeFileSync(path.join(data, 'settings.json'), JSON.stringify({ version: 2, camera }));
  const { page: desk, open, electron } = await launch({ args: film.flags });
  await type(desk, '⏎12');
  const board = await open('/board?table=1');
  await openSettings(desk, 'Camera');
  const show = async (things, verdict) => {
    film.show(things);
    await expect(desk.getByRole('status')).toContainText(verdict, { timeout: 20_000 });
  };
  await show('', 'The tray is empty');
  await expect(board.getByTestId('tray').locator('video')).toBeVisible();

  await show('2a', 'reads 2.');
  await show('2a 5e', 'reads 5-2.');
  await show('4b 1c 3d', 'reads 4-3-1.');
  await expectDice(seat(board, 2), '431');
  await show('4b 1c 3d hand:e', 'such as a hand');
  await show('1c', 'reads 1.');
  await show('1c cup:d', 'such as a hand');
  await show('1c 6d 5e', 'reads 6-5-1.');
  await expectDice(seat(board, 2), '165');
  await show('', 'The tray is empty');
  await expect(remark(board)).toContainText('Player 2 stands');
  await expect(atTheCup(board)).toContainText('Player 1', { timeout: 10_000 });

  await show('6a 6b 4c', 'reads 6-6-4.');
  await show('1a', 'reads 1.');
  await show('1a 1e 1c', 'reads 1-1-1.');
  await expect(story(board)).toContainText('Player 2 takes the leg');

  film.takeAway();
  const processes = await electron.evaluate(({ app }) => app.getAppMetrics());
  process.kill(processes.find(({ name }) => name === 'Video Capture').pid);
  await expect(remark(board)).toContainText('Plug it in', { timeout: 20_000 });
  await expect(desk.getByRole('status')).toContainText('is not there');
  film.putBack();
  await show('1a 1e 1c', 'reads 1-1-1.');
  await expect(atTheCup(board)).toContainText('Player 2');

  await show('5b 3d 2f', 'reads 5-3-2.');
  await show('', 'The tray is empty');
  await expect(atTheCup(board)).toContainText('Player 1', { timeout: 10_000 });
  await show('1a 1b 1c', 'reads 1-1-1.');
  await expect(story(board)).toContainText('Player 2 loses, and buys the beer');

  const microphone = () => navigator.mediaDevices.getUserMedia({ audio: true, video: true }).catch(({ name }) => name);
  expect(await desk.evaluate(microphone)).toBe('NotAllowedError');
});
