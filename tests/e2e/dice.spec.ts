import { hasSocat, pretendDice } from '../electron/dice/pretend';
import { report } from '../electron/dice/reports';
import { expect, test as base } from './fixture';
import { atTheCup, expectDice, expectPiles, knoble, namibia, remark, seat, story, type } from './pad';
import { openSettings } from './records';

const test = base.extend({
  dice: async ({}, use) => {
    const dice = await pretendDice();
    await use(dice);
    await dice.close();
  },
});

test.skip(!hasSocat, 'There is no socat.');

const plug = (page, state) => page.getByRole('img', { name: `Dice ${state}`, exact: true });

test('a whole game from the dice, through an unplug in mid-line and a return', async ({ dice, launch }) => {
  const { page } = await launch({ args: ['--dice', dice.path] });
  await type(page, '⏎22 7');
  await expect(plug(page, 'connected')).toBeVisible();
  await dice.send('ROLL 2\r\nROLL 5\r\nROLL 1 4 3\nROLL 1 6 1\nROLL 1\nROLL 6 5');
  await expect(atTheCup(page)).toContainText('Player 1');
  await expectDice(seat(page, 2), '111');

  await dice.unplug();
  await expect(plug(page, 'not connected')).toBeVisible();
  await expect(remark(page).last()).toContainText('Plug them in again');
  await type(page, '532');
  await expect(seat(page, 1).getByLabel('Holds a round')).toBeVisible();

  await dice.plugIn();
  await expect(plug(page, 'connected')).toBeVisible();
  await dice.send('ROLL 6 4 2\n');
  await expectDice(seat(page, 1), '642');
  await type(page, '⏎');
  await expect(atTheCup(page)).toContainText('Player 2');
  await dice.send('ROLL 1 1 1\n');
  await expect(story(page)).toContainText('Player 1 loses, and buys the beer');
});

test('a port is chosen and watched in settings, and a reading can wait, be mended, or be paused', async ({
  dice,
  desk,
}) => {
  await type(desk, knoble(2));
  await expect(atTheCup(desk)).toContainText('Up to 3 throws');
  await openSettings(desk, 'Serial dice');
  await desk.getByLabel('Port').fill(dice.path);
  await desk.getByRole('button', { name: 'Connect', exact: true }).click();
  await expect(desk.getByText('Dice connected')).toBeVisible();
  await desk.getByLabel('Each reading waits for Enter').check();
  await dice.send('<b>Battery</b>: 4\nDICE:1,1,4\n');
  await expect(desk.getByRole('list', { name: 'Readings from the dice' }).getByRole('listitem')).toHaveText([
    /<b>Battery<\/b>: 4\s*ignored/,
    /DICE:1,1,4\s*waits for Enter/,
  ]);

  await desk.getByRole('button', { name: 'Game', exact: true }).click();
  await expect(seat(desk, 1)).toContainText('Waits for Enter');
  await type(desk, '. 5');
  await expect(seat(desk, 1)).toContainText('Two ones and a 5');
  await dice.send('ROLL 2 2 2 2\n');
  await expect(remark(desk)).toContainText('which is not a throw');

  await desk.keyboard.press('p');
  await expect(plug(desk, 'paused')).toBeVisible();
  await type(desk, '⏎ 0*');
  await expect(plug(desk, 'connected')).toBeVisible();
  await dice.send('ROLL 6 4 2\n');
  await expect(seat(desk, 2)).toContainText('Waits for Enter');
  await type(desk, '⏎');
  await expectPiles(desk, [0, 5], 8);
});

test('the board asks about a reading in doubt, and Enter answers', async ({ dice, launch }) => {
  const { page } = await launch({ args: ['--dice', dice.path] });
  await type(page, namibia(3));
  await expect(plug(page, 'connected')).toBeVisible();
  await expect(atTheCup(page)).toContainText('Up to 3 throws');
  await dice.send('Dice: 4\nDice: 4\nDice: 4\n');
  await expect(page.getByRole('dialog')).toContainText('One die may have been counted twice');
  await type(page, '⏎');
  await expectDice(seat(page, 1), '444');

  await dice.send(
    [...report('Oak', 'roll 2 roll 6'), ...report('Ash', 'roll 5'), ...report('Elm', 'roll 3'), ''].join('\n'),
  );
  await expect(page.getByRole('dialog', { name: 'Whose dice are these?' })).toContainText('has not stood');
  // Sooner after the last one, Enter is taken for a habit.
  await page.waitForTimeout(1000);
  await type(page, '⏎');
  await expect(atTheCup(page)).toContainText('Player 3');
  await expectDice(seat(page, 1), '444');
  await expectDice(seat(page, 2), '653');
});
