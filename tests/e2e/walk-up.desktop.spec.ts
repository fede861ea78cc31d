import { setTimeout } from 'node:timers/promises';
import { expect, test } from './fixture';
import { story, type } from './pad';
import { openRecords, openSettings, press } from './records';
import { option } from './two-screens';
import { byKey, ending, expectStage, finger, playOut, stage } from './walk-up';

test('strangers play at a locked kiosk, one after another', async ({ launch }) => {
  test.setTimeout(240_000);
  const first = await launch();
  await openSettings(first.page, 'This PC');
  for (const field of ['New PIN', 'New PIN again']) await first.page.getByLabel(field, { exact: true }).fill('4711');
  await press(first.page, 'Set the PIN');
  await option(first.page, 'Kiosk', 'On').click();
  await press(first.page, 'Yes, with walk-up play');
  await expectStage(first.page, 'rest');
  await first.quit();

  const { page } = await launch({ args: ['--kiosk'] });
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const button = (name) => page.getByRole('button', { name }).first();
  const bestHands = page.locator('.best li');

  await test.step('by keys: the second is his first throw, and he is coached', async () => {
    await expect(button('Press any key to play')).toBeVisible();
    await page.keyboard.press('x');
    await page.keyboard.press('Space');
    await expect(stage(page)).toContainText(/Your (turn|hand)/);
    await expect(story(page)).not.toBeEmpty();
    await playOut(page, byKey(page));
    await expect(ending(page)).toContainText(/(You win!|You lose).*Your best hand.*place 1 on.*The dice were/s);
    await type(page, '* 5 65 25');
    await page.keyboard.press('NumpadEnter');
    await expect(bestHands).toHaveText([/^ABK/]);
  });

  await test.step('by touch, with a friend', async () => {
    const touch = await finger(page);
    // Two touches in one place, as quick as a double click, count once.
    const tap = (element) => setTimeout(350).then(() => touch(element));
    await tap(page.locator('.rest h1'));
    await tap(button('Add a friend'));
    await expect(page.getByRole('heading', { name: '2 players, taking turns' })).toBeVisible();
    await tap(button('Throw the dice'));
    await expectStage(page, 'game');
    const die = page.locator('[aria-pressed]').last();
    let tried = false;
    await playOut(page, tap, async () => {
      if (tried || (await die.count()) === 0) return;
      const kept = await die.getAttribute('aria-pressed');
      await tap(die);
      await expect(die).not.toHaveAttribute('aria-pressed', kept);
      tried = true;
    });
    await tap(button('Add your initials'));
    for (const letter of 'ZOE') await tap(page.getByRole('button', { name: letter, exact: true }));
    await tap(button('Finish'));
    await expect(bestHands.filter({ hasText: /ABK|ZOE/ })).toHaveCount(2);
  });

  await test.step('one who walks off is asked, and then gives way to the next', async () => {
    await page.clock.install();
    await type(page, '5 +');
    await type(page, '5');
    await expectStage(page, 'game');
    await page.clock.fastForward(55_000);
    await expectStage(page, 'game');
    await page.clock.fastForward(6000);
    await expect(page.getByRole('heading', { name: 'Are you still there?' })).toBeVisible();
    await type(page, '1');
    await expectStage(page, 'game');
    for (const ms of [61_000, 16_000]) await page.clock.fastForward(ms);
    await expectStage(page, 'rest');

    const left = await stage(page).getAttribute('data-rev');
    await type(page, '55');
    await expect(stage(page)).not.toHaveAttribute('data-rev', left);
    await expect(page.locator('[data-player] .name')).toHaveText(['You', 'Computer']);
    await type(page, '0');
    await expectStage(page, 'rest');
  });

  await test.step('the console needs the PIN, and its records know nothing of them', async () => {
    await type(page, '5 * 4711⏎');
    await openRecords(page, 'History');
    await expect(page.getByText('Games appear here once')).toBeVisible();
  });
});
