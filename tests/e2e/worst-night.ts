import { expect } from '@playwright/test';
import { textFor } from '../../text/languages';
import { post } from '../electron/client';

export const NAMES = [
  'WMWMWMWMWMWM',
  'Wolfgang-Maximilian von Mümmelmannsburgh',
  'Ben',
  'ǃGâu ǂKhîǁoǀ',
  'Александра Вячеславовна Преображенская-Ю',
  '王小明',
  'عبد الرحمن بن محمد الهاشمي',
  'Jürgen',
  'Johannes van der Westhuizen-Oppenheimers',
  'Ελευθερία',
  'Nguyễn Thị Ả',
  'Esi',
];
const VENUE = 'The Worshipful Company of Dice & Dominos';
const RULES = 'Wednesday Workmen’s Memorial Cup Rules 2';
const SPECIALS = [421, 431, 521, 531, 541, 621, 631, 651].map((hand) => ({
  dice: [...String(hand)].map(Number),
  name: `Grandmother’s Wonderful Windmill no. ${hand}`,
  deckels: 12,
}));
const LOGO = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 300 100">
  <rect width="300" height="100" rx="50" fill="#a5301c"/><circle cx="150" cy="50" r="34" fill="#f7efdc"/></svg>`;

/** What the venue typed at length, which alone may be shortened. */
export const TYPED = [...NAMES, VENUE, RULES, ...SPECIALS.map(({ name }) => name)].filter((name) => name.length > 12);

export const LOCALES = { en: 'en-GB', de: 'de-DE' };
export const textIn = (language, rules = 'namibia') => textFor(rules, { language, clean: false });

/** Runs in the page. Moments and dialogs stay until `passTime`, however long it takes to measure them. */
function holdLongTimers() {
  const { setTimeout, clearTimeout } = globalThis;
  const held = new Map();
  globalThis.setTimeout = (then, ms, ...rest) => {
    if (!(ms > 1000)) return setTimeout(then, ms, ...rest);
    const id = setTimeout(() => undefined);
    held.set(id, then);
    return id;
  };
  globalThis.clearTimeout = (id) => held.delete(id) || clearTimeout(id);
  globalThis.passTime = () => [...held].forEach(([id, then]) => held.delete(id) && then());
}

export const passTime = (page) => page.evaluate(() => globalThis.passTime());

/** Gives the venue a long name, a wide logo, a dark accent and the odds, and turns the console's page into its board. */
export async function dressVenue({ page, origin }, language) {
  const { settings, house } = textIn(language);
  const pick = (group, name) =>
    page.getByRole('group', { name: group, exact: true }).getByRole('button', { name, exact: true }).click();
  await page.getByRole('button', { name: settings.title, exact: true }).click();
  await page.getByLabel(settings.name, { exact: true }).fill(VENUE);
  await page.getByLabel(settings.accent).fill('#101060');
  await page
    .locator('[accept="image/*"]')
    .setInputFiles({ name: 'logo.svg', mimeType: 'image/svg+xml', buffer: Buffer.from(LOGO) });
  await pick(settings.odds, house.on);
  await pick(settings.wording, settings.wordings.traditional);
  await expect(page.getByAltText('logo.svg')).toBeVisible();

  await page.addInitScript(holdLongTimers);
  await page.goto(`${origin}/board`);
  await expect(page.locator('.board img')).toBeVisible();
}

export const hand = (digits, throws) => ({ type: 'hand', dice: [...String(digits)].map(Number), throws });

export async function send({ page, origin }, ...commands) {
  let rev;
  for (const command of commands) {
    const { status, body } = await post({ address: origin }, command);
    if (status !== 200) throw new Error(JSON.stringify(body));
    ({ rev } = body.table);
  }
  await page.locator(`[data-rev="${rev}"]`).waitFor();
}

/** Any key cuts the moments short, and this one does nothing else. */
export const hush = ({ page }) => page.keyboard.press('x');

export function newGame(rules, players, house) {
  const switches = { deckels: 99, maxPlayers: 12, specials: SPECIALS, ...house };
  return { type: 'new-game', rules, players: NAMES.slice(0, players), house: switches, customs: { name: RULES } };
}

/** Knoble has the longest names for hands. The first two players hold all there is to hold, and the last is at the cup. */
export async function seatWorst(app, players) {
  const seats = NAMES.slice(0, players);
  const owed = ['dropped', 'dropped', 'goats', 'goats'];
  await send(
    app,
    newGame('knoble', players, { legs: 2, mustBeat: false, cover: true }),
    { type: 'adjust', deckels: seats.map((_, at) => (at ? 0 : 98)), legs: seats.map((_, at) => +!at), starter: 1 },
    { type: 'danger-mouse', seat: 1 },
    ...[1, 2].flatMap((seat) => owed.map((reason) => ({ type: 'penalty', seat, reason }))),
    ...[116, 421, 444, 221, 654, 115, 642, 555, 532, 112, 643].slice(0, players - 1).map((dice) => hand(dice)),
  );
  await hush(app);
}
