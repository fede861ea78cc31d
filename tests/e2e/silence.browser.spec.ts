import { expect, test } from './fixture';
import { listenTo } from './listening';
import { atTheCup, moment, namibia, type } from './pad';

test('the mute key silences cues and clicks', async ({ desk }) => {
  await type(desk, `${namibia(2)} 0+`);
  await expect(desk.getByRole('button', { name: 'Sound on' })).toBeVisible();
  const heard = await listenTo(desk);
  await type(desk, '633');
  await expect(moment(desk, 'hum')).toBeVisible();
  await desk.keyboard.press('m');
  await type(desk, '-');
  await expect(atTheCup(desk)).toContainText('Player 1');
  await expect.poll(() => heard.tones).toBe(1);
});

test('a key that makes no sound does not leave the audio device running', async ({ desk }) => {
  await desk.clock.install();
  await desk.addInitScript(() => {
    const { prototype } = globalThis.AudioContext;
    const { resume } = prototype;
    prototype.resume = function () {
      globalThis.device = this;
      return resume.call(this);
    };
  });
  await desk.reload();
  await desk.getByRole('main').waitFor();
  const state = () => desk.evaluate(() => globalThis.device?.state);
  const comesToRest = async () => {
    await expect.poll(state).toBe('running');
    await desk.clock.runFor(6000);
    await expect.poll(state).toBe('suspended');
  };
  await desk.keyboard.press('x');
  await comesToRest();
  await desk.getByRole('button', { name: 'Settings' }).click();
  await comesToRest();
});
