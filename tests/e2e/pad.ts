import { setTimeout } from 'node:timers/promises';
import { expect } from '@playwright/test';

const CODES = { '/': 'Divide', '*': 'Multiply', '-': 'Subtract', '+': 'Add', '.': 'Decimal', '⏎': 'Enter' };
const HABIT_MS = 1050;
const enteredAt = new WeakMap();

/** Types on the number pad, with Num Lock off and without waiting for the board. `⏎` is Enter; spaces are for reading. */
export async function type(page, keys) {
  // An Enter that opens a call is meant, so it must not come as soon after an entry as one typed from habit.
  if (keys.startsWith('⏎')) await setTimeout(Math.max(0, (enteredAt.get(page) ?? 0) + HABIT_MS - Date.now()));
  for (const key of keys.replaceAll(' ', '')) await page.keyboard.press(`Numpad${CODES[key] ?? key}`);
  if (!keys.endsWith('⏎')) enteredAt.set(page, Date.now());
}

/** From an idle table: the ruleset's number, "Player 1" to "Player N", and seat 1 to start. */
export const namibia = (players) => `⏎1${players} /1`;
export const knoble = (players) => `⏎2${players} 7 /1`;
export const schocken = (players) => `⏎3${players} /1`;

/** Starts a game from the console's form. */
export async function seatPlayers(desk, names, rules = 'Namibia') {
  await desk.getByRole('radio', { name: new RegExp(`^${rules}`) }).check();
  await desk.getByLabel('Players, clockwise').fill(names.join('\n'));
  await desk.getByRole('button', { name: 'Start the game' }).click();
  await expect(seat(desk, 1)).toBeVisible();
}

export const seat = (page, number) => page.locator(`[data-seat="${number}"]`);
export const atTheCup = (page) => page.locator('[data-seat][aria-current="true"]');
export const story = (page) => page.getByRole('status').first();
export const remark = (page) => page.locator('p[role="alert"]');
export const moment = (page, kind) => page.locator(kind ? `[data-moment="${kind}"]` : '[data-moment]');

export async function expectPiles(page, piles, bank) {
  await expect(page.locator('[data-seat] .count')).toHaveText(piles.map((pile) => new RegExp(`^\\s*${pile}\\D`)));
  await expect(page.getByTestId('bank')).toHaveText(String(bank));
}

/** The faces drawn in a seat, left to right. */
export async function expectDice(row, faces) {
  const drawn = () =>
    row.locator('.die[role="img"]').evaluateAll((dice) => dice.map((die) => die.getAttribute('aria-label')).join(''));
  await expect.poll(drawn).toBe(faces);
}
