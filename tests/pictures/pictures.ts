import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { chromium, type Page } from '@playwright/test';
import { shortGame } from '../engine/short-game';
import { root } from '../scripts/checkout/paths.js';
import { getBrowser } from '../scripts/programs/browser';
import { startHost } from './start-host';

const PLAYERS = ['Anna', 'Ben', 'Cleo', 'Dirk', 'Esi'];

/** Each picture follows on from the last: the page it shows, and the keys typed there first. */
const PICTURES = [
  { name: 'board', page: '/board', keys: '/1 /2111 /2116 /4114 /2532 *3⏎ /1543 8641 221 115 4' },
  { name: 'console', page: '/', keys: '53' },
  { name: 'hum', page: '/board', keys: '633', settle: 1500 },
];

async function type(page: Page, keys: string): Promise<void> {
  for (const key of keys.replaceAll(' ', '')) await page.keyboard.press(key === '⏎' ? 'Enter' : key);
}

async function picture(page: Page, name: string, settle = 500): Promise<void> {
  await page.waitForTimeout(settle);
  await page.screenshot({ path: path.join(root, 'docs/images', `${name}.png`) });
}

async function pictureGame(page: Page): Promise<void> {
  await page.request.post('/api/tables/1/commands', {
    data: { type: 'new-game', rules: 'namibia', players: PLAYERS },
  });
  for (const { name, page: url, keys, settle } of PICTURES) {
    await page.goto(url);
    await type(page, keys);
    await picture(page, name, settle);
  }
}

async function pictureWalkUp(page: Page): Promise<void> {
  await page.goto('/?table=2');
  for (const name of ['Settings', 'This PC']) await page.getByRole('button', { name, exact: true }).click();
  await page.getByRole('group', { name: 'Walk-up play' }).getByRole('button', { name: 'On' }).click();
  await page.goto('/board?table=2');
  await page.locator('[data-walk-up]').waitFor();
  const players = ['Player 1', 'Computer'];
  for (const data of [
    { type: 'new-game', rules: 'namibia', players, computers: [2], house: shortGame({}, players.length) },
    { type: 'starter', seat: 1 },
    { type: 'throw', dice: [4, 1, 2] },
  ])
    await page.request.post('/api/tables/2/commands', { data });
  await picture(page, 'walk-up', 2000);
}

async function pictureEvent(page: Page): Promise<void> {
  await page.goto('/tv');
  await page.locator('[data-show="wall"]').waitFor({ timeout: 60_000 });
  await picture(page, 'wall', 12_000);
}

async function withHost(flags: readonly string[], use: (page: Page) => Promise<void>): Promise<void> {
  const browser = await chromium.launch({ executablePath: await getBrowser() });
  const host = await startHost(flags);
  try {
    const baseURL = host.address;
    await use(await browser.newPage({ viewport: { width: 1280, height: 720 }, locale: 'en-GB', baseURL }));
  } finally {
    await host.stop();
    await browser.close();
  }
}

/** Remakes the pictures that the README and the docs show. */
export default async function screenshots(): Promise<number> {
  const data = fs.mkdtempSync(path.join(os.tmpdir(), 'knobel-pictures-'));
  try {
    await withHost(['--data', data], pictureGame);
    await withHost(['--data', data], pictureWalkUp);
    await withHost(['--demo', 'event'], pictureEvent);
  } finally {
    fs.rmSync(data, { recursive: true });
  }
  return 0;
}
