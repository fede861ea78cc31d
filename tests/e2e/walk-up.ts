import { expect } from '@playwright/test';

export const stage = (page) => page.locator('[data-walk-up]');
export const expectStage = (page, name) => expect(stage(page)).toHaveAttribute('data-walk-up', name);
export const ending = (page) => page.locator('[data-sheet="ending"]');

/** Plays to the end. `choose` presses the button that is lit, and `look` sees each state before it. */
export async function playOut(page, choose, look) {
  const lit = page.locator('.button.main').or(page.getByRole('button', { name: /Faster|Throw the dice/ }));
  while (!(await stage(page).getAttribute('data-over'))) {
    const rev = await stage(page).getAttribute('data-rev');
    await look?.();
    // The computer may have moved meanwhile, so a press is repeated until one tells.
    await expect(async () => {
      if ((await stage(page).getAttribute('data-rev')) === rev) await choose(lit);
      await expect(stage(page)).not.toHaveAttribute('data-rev', rev, { timeout: 1000 });
    }).toPass();
  }
  await expect(ending(page)).toBeVisible();
}

/** Presses the key that is drawn on a button. */
export const byKey = (page) => async (button) => {
  const cap = await button.locator('kbd').innerText();
  await page.keyboard.press({ 5: 'Numpad5', '+': 'NumpadAdd' }[cap] ?? 'NumpadEnter');
};

/** A finger on the middle of an element. */
export async function finger(page) {
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setTouchEmulationEnabled', { enabled: true });
  return async (element) => {
    const { x, y, width, height } = await element.boundingBox();
    const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
    await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
    await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  };
}
