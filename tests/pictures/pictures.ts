import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { chromium, type Page } from '@playwright/test';
import { shortGame } from '../../engine/short-game';
import { root } from '../../scripts/checkout/paths.js';
import { getBrowser } from '../../scripts/programs/browser';
import { rely } from '../electron/client';
import { startHost } from '../start-host';
import { filmIn } from '../vision/film';
import { TRAY } from '../vision/scene';
import { saveAnimation } from './animation';

const PLAYERS = ['Anna', 'Ben', 'Cleo', 'Dirk', 'Esi'];

/** Each picture follows on from the last: the page it shows, and the keys typed there first. */
const PICTURES = [
  { name: 'board', page: '/board', keys: '/1 /2111 /2116 /4114 /2532 *3⏎ /1543 8641 221 115 4' },
  { name: 'console', page: '/', keys: '53' },
  { name: 'hum', page: '/board', keys: '633', settle: 1500 },
  { name: 'loser', page: '/board', keys: '+2/', settle: 1500 },
];

async function type(page: Page, keys: string): Promise<void> {
  for (const key of keys.replaceAll(' ', '')) await page.keyboard.press(key === '⏎' ? 'Enter' : key);
}

async function picture(page: Page, name: string, settle = 500): Promise<void> {
  await page.waitForTimeout(settle);
  await page.screenshot({ path: path.join(root, 'docs/images', `${name}.png`) });
}

async function send(page: Page, table: number, ...commands: object[]): Promise<void> {
  for (const data of commands)
    await page.request.post(`/api/tables/${table}/commands`, { data, failOnStatusCode: true });
}

async function open(page: Page, ...buttons: string[]): Promise<void> {
  for (const name of buttons) await page.getByRole('button', { name, exact: true }).click();
}

const gameOf = (players: string[]) => ({ type: 'new-game', rules: 'namibia', players });

async function pictureGame(page: Page): Promise<void> {
  await page.goto('/');
  await page.getByLabel('Players, clockwise').fill(PLAYERS.join('\n'));
  await picture(page, 'first-start');
  await send(page, 1, gameOf(PLAYERS));
  for (const { name, page: url, keys, settle } of PICTURES) {
    await page.goto(url);
    await page.locator('[data-rev]').waitFor();
    await type(page, keys);
    await picture(page, name, settle);
  }
}

async function animateGame(page: Page): Promise<void> {
  await send(page, 1, gameOf(PLAYERS.slice(0, 4)), { type: 'starter', seat: 1 });
  await page.setViewportSize({ width: 880, height: 495 });
  await page.goto('/board');
  await page.locator('[data-rev]').waitFor();
  await saveAnimation(page, path.join(root, 'docs/images/game.gif'), async () => {
    for (const keys of ['543', '115', '641', '652', '633', '421', '111', '532']) {
      for (const key of keys) await page.keyboard.press(key, { delay: 220 });
      await page.waitForTimeout(['652', '633', '532'].includes(keys) ? 2400 : 600);
    }
  });
}

async function pictureLeague(page: Page): Promise<void> {
  for (const [game, seat] of [...'231423122413324231422312'].entries()) {
    const players = [...PLAYERS, 'Festus', 'Greta'].filter((_, at) => (at + game) % 7 < 4 + (game % 2));
    const rounds = [
      { type: 'starter', seat: 1 },
      ...Array(2).fill({ type: 'result', loser: Number(seat), dice: [1, 1, 1] }),
    ];
    await send(page, 1, gameOf(players), ...rounds);
  }
  await page.goto('/');
  await open(page, 'Club', 'League');
  await picture(page, 'league', 1500);
}

async function picturePhone(page: Page): Promise<void> {
  const took = (seat: number, deckels: number) => ({ type: 'took-deckels', seat, deckels });
  await send(page, 1, gameOf(PLAYERS), took(2, 3), took(4, 6), took(2, 1));
  await page.setViewportSize({ width: 390, height: 680 });
  await page.goto('/score');
  await picture(page, 'phone', 1000);
}

async function pictureCamera(page: Page, film: ReturnType<typeof filmIn>): Promise<void> {
  await page.goto('/');
  const { call, close } = await rely(page.url());
  await call('setCamera', { choice: { label: film.label, table: 1, tray: TRAY, onTv: false, byItself: false } });
  close();
  film.show('6a 1c 4e');
  await open(page, 'Settings', 'Camera');
  await page.getByText('The camera reads').waitFor();
  // The fake camera is named after its file.
  await page.getByRole('button', { name: film.label }).evaluate((button) => (button.textContent = 'Generated film'));
  await picture(page, 'camera');
}

async function pictureWalkUp(page: Page): Promise<void> {
  await page.goto('/?table=2');
  await open(page, 'Settings', 'This PC');
  await page.getByRole('group', { name: 'Walk-up play' }).getByRole('button', { name: 'On' }).click();
  await page.goto('/board?table=2');
  await page.locator('[data-walk-up]').waitFor();
  const players = ['Player 1', 'Computer'];
  await send(
    page,
    2,
    { ...gameOf(players), computers: [2], house: shortGame({}, players.length) },
    { type: 'starter', seat: 1 },
    { type: 'throw', dice: [4, 1, 2] },
  );
  await picture(page, 'walk-up', 2000);
}

async function pictureEvent(page: Page): Promise<void> {
  await page.goto('/tv');
  await page.locator('[data-show="wall"]').waitFor({ timeout: 60_000 });
  await picture(page, 'wall', 12_000);
}

/** Remakes the pictures that the README and the docs show. */
export default async function screenshots(): Promise<number> {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'knobel-pictures-'));
  const film = filmIn(folder, { width: 1280, height: 720 });
  const args = [...film.flags, '--use-fake-ui-for-media-stream'];
  const browser = await chromium.launch({ executablePath: await getBrowser(), args });
  const take = async (use: (page: Page) => Promise<void>, flags?: string[]): Promise<void> => {
    const host = await startHost(flags ?? ['--data', fs.mkdtempSync(path.join(folder, 'data-'))]);
    const page = await browser.newPage({
      viewport: { width: 1280, height: 720 },
      locale: 'en-GB',
      baseURL: host.address,
    });
    await use(page);
    await page.close();
    await host.stop();
  };
  try {
    for (const use of [pictureGame, animateGame, pictureLeague, picturePhone, pictureWalkUp]) await take(use);
    await take((page) => pictureCamera(page, film));
    await take(pictureEvent, ['--demo', 'event']);
  } finally {
    await browser.close();
    fs.rmSync(folder, { recursive: true });
  }
  return 0;
}
