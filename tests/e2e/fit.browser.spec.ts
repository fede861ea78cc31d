import { axeFaults } from './axe';
import { SHARED } from './event-night';
import { tourShows } from './event-tour';
import { contrastFaults, fitFaults } from './faults';
import { expect, LAYOUT, test } from './fixture';
import { measure } from './measure';
import { seatPlayers, type } from './pad';
import { tour } from './tour';
import { tourWalkUp } from './walk-up-tour';
import { dressVenue, hand, hush, LOCALES, NAMES, newGame, passTime, seatWorst, send, TYPED } from './worst-night';

const SMALLEST = ['1280x720', '1024x768', '1080x1920'];
const SHAPES = [...SMALLEST, '1366x768', '1920x1080', '3840x2160'];

async function measureOn(page, shape) {
  const [width, height] = shape.split('x').map(Number);
  await page.setViewportSize({ width, height });
  return measure(page);
}

/** Set KNOBEL_PICTURES to a folder to get a screenshot of all that is measured. */
async function faultsOn(page, shapes, language, name, long = TYPED) {
  const { KNOBEL_PICTURES: folder } = process.env;
  const mayShorten = (text) => long.includes(text);
  const faults = [];
  // Resizing is the slow part, so the shape that the page has already goes first.
  const now = Object.values(page.viewportSize()).join('x');
  for (const shape of shapes.toSorted((one, other) => (other === now) - (one === now))) {
    const board = await measureOn(page, shape);
    faults.push(...[...fitFaults(board, mayShorten), ...contrastFaults(board)].map((it) => `${name}, ${shape}: ${it}`));
    if (folder) await page.screenshot({ path: `${folder}/${language} ${shape} ${name}.jpg` });
  }
  return faults;
}

/** These states differ only in their words from one that axe has seen. */
const ALIKE = /rules [2-9]|^Namibia|^which|^moment (?!hum|upset|beer)|for eight/;

/** Contrast is axe's slowest rule, and `faultsOn` holds all but a field's text to more. */
const axeFaultsOn = (page, name) =>
  ALIKE.test(name) ? [] : axeFaults(page, name, { 'color-contrast': { enabled: name === 'rename' } });

test('a long name leaves the undo hint room for the hand', async ({ desk, board }) => {
  await seatPlayers(desk, ['Maximilian von Hohenzollern', 'Ben']);
  await type(board, '/1 641');
  await expect(board.getByText(/^Undo .*641/)).toBeVisible();
  const { texts } = await measureOn(board, '1280x800');
  expect(texts.find(({ text }) => text.startsWith('Undo')).cut).toBe(false);
});

for (const [language, locale] of Object.entries(LOCALES)) {
  test(`every state of the board fits every screen and can be read, in ${locale}`, LAYOUT, async ({ launch }) => {
    test.setTimeout(180_000);
    const app = await launch({ locale });
    const faults = [];
    await dressVenue(app, language);
    // German has the longer words, so it is the one that takes every state to each of the smallest shapes.
    await tour(app, async (name) => {
      faults.push(...(await faultsOn(app.page, language === 'de' ? SMALLEST : ['1024x768'], language, name)));
      if (language === 'en') faults.push(...(await axeFaultsOn(app.page, name)));
    });
    for (const players of [2, 5, 8, 12]) {
      await seatWorst(app, players);
      faults.push(...(await faultsOn(app.page, SHAPES, language, `${players} players`)));
    }
    expect(faults).toEqual([]);
  });

  test(`the night’s story fits at every depth, in ${locale}`, LAYOUT, async ({ launch }) => {
    test.setTimeout(180_000);
    const app = await launch({ locale });
    const { page } = app;
    const faults = [];
    const look = async (name, axe = false) => {
      faults.push(...(await faultsOn(page, SMALLEST, language, name)));
      if (axe && language === 'en') faults.push(...(await axeFaultsOn(page, name)));
    };
    const state = async (name, depth, ...commands) => {
      await send(app, ...commands);
      await hush(app);
      await expect(page.locator('[data-depth]')).toHaveAttribute('data-depth', depth);
      await look(name, name.endsWith(' 5'));
    };
    const took = (seat, deckels) => ({ type: 'took-deckels', seat, deckels });
    const leg = (seat) => ({ type: 'took-leg', seat });
    await dressVenue(app, language);
    await send(app, newGame('namibia', 12), { type: 'lost-game', seat: 1 });
    await expect(page.locator('[data-seat="1"] .tally')).toBeVisible();
    for (const players of [2, 3, 5, 8, 12]) {
      const gin = { type: 'penalty', seat: 1, reason: 'dropped' };
      await state(`legs for ${players}`, 'legs', newGame('schocken', players), gin, leg(1));
      await state(`rounds for ${players}`, 'rounds', took(1, 80), took(1, 12));
      if (players > 2) await state(`passed for ${players}`, 'dice', hand(642), { type: 'pass' });
    }
    await state('a final by legs', 'legs', leg(2));
    await send(app, newGame('namibia', 12), took(2, 5));
    for (const [name, keys] of [
      ['who took', '+'],
      ['how many', '02'],
      ['catching up', '- +/ 12345678901'],
      ['spelling', '- 063 02 22'],
    ]) {
      await type(page, keys);
      await expect(page.getByRole('dialog')).toBeVisible();
      await look(name, true);
    }
    expect(faults).toEqual([]);
  });

  test(`walk-up play fits, in ${locale}`, LAYOUT, async ({ launch }) => {
    test.setTimeout(120_000);
    const app = await launch({ locale });
    const faults = [];
    await tourWalkUp(app, language, async (name) => {
      faults.push(...(await faultsOn(app.page, SMALLEST, language, `walk-up ${name}`)));
      if (language === 'en') faults.push(...(await axeFaultsOn(app.page, name)));
    });
    expect(faults).toEqual([]);
  });

  test(`an event’s shows fit, in ${locale}`, LAYOUT, async ({ launch }) => {
    test.setTimeout(90_000);
    const app = await launch({ locale, ...SHARED });
    const faults = [];
    const look = async (name) =>
      faults.push(...(await faultsOn(app.page, SMALLEST, language, name, [...TYPED, NAMES[0]])));
    await dressVenue(app, language);
    await app.page.goto(`${app.origin}/tv`);
    await tourShows(app, app.page, 12, { format: 'rounds' }, look);
    await tourShows(app, app.page, 72, { format: 'knock-out' }, look);
    expect(faults).toEqual([]);
  });

  test(`tonight, the hall and the regulars fit with thirty people, in ${locale}`, LAYOUT, async ({ launch }) => {
    test.setTimeout(90_000);
    const app = await launch({ locale });
    const faults = [];
    const look = async (name, keys, shows) => {
      await type(app.page, keys);
      await expect(app.page.locator(shows).first(), name).toBeVisible();
      faults.push(...(await faultsOn(app.page, ['1920x1080', '1024x768', '1080x1920'], language, name)));
    };
    const game = (players, loser) => [
      { ...newGame('namibia', 12), players },
      { type: 'starter', seat: 1 },
      ...[1, 2, 5].map((seat) => ({ type: 'penalty', seat, reason: 'dropped' })),
      ...[1, 2].map(() => ({ type: 'result', loser, winner: 3, dice: [1, 1, 1] })),
    ];
    const guests = (table) => [...'123456789'].map((seat) => `Guest ${table}${seat}`);
    await dressVenue(app, language);
    await send(app, ...game(NAMES.slice(0, 5), 2));
    await hush(app);
    await look('tonight for five', '/', '[data-sheet="tonight"] td');

    await type(app.page, '-');
    await send(app, ...game(guests(1), 1), ...game(guests(2), 1));
    await send(app, ...[1, 2, 5, 7, 9].flatMap((loser) => game(NAMES, loser)));
    await hush(app);
    await look('tonight for thirty', '/', '[data-sheet="tonight"] .more');
    await look('debts', '+', '[role="dialog"]');
    await look('hall', '. ⏎', '[data-sheet="hall"] li');
    await look('regulars', '- ⏎ 1 + 123456', '[role="dialog"] li:nth-child(6)');
    expect(faults).toEqual([]);
  });
}

test('the phone’s code fits a board that is nearly square', async ({ launch }) => {
  const { page } = await launch({ locale: LOCALES.de, path: '/board', ...SHARED });
  await type(page, '9');
  await page.locator('.letters').waitFor();
  expect(await faultsOn(page, [...SHAPES, '1280x1024', '1210x1000'], 'de', 'phone code')).toEqual([]);
});

test('a long name leaves its neighbours alone, and two players fill the screen as eight do', async ({ launch }) => {
  const app = await launch({ path: '/board' });
  const { page } = app;
  const seatAll = async (players, shape) => {
    await send(app, { type: 'new-game', rules: 'namibia', players });
    await expect(page.locator('[data-seat] .name')).toHaveText(players);
    const { texts, seats } = await measureOn(page, shape);
    return {
      ben: texts.find(({ text }) => text === 'Ben').size,
      area: seats.reduce((sum, { left, right, top, bottom }) => sum + (right - left) * (bottom - top), 0),
    };
  };
  for (const shape of SMALLEST) {
    const two = await seatAll(['Ben', 'A'], shape);
    const eight = await seatAll(['Ben', ...'ACDEFGH'], shape);
    const withLong = await seatAll(['Ben', 'W'.repeat(40), ...'CDEFGH'], shape);
    expect(withLong.ben).toBe(eight.ben);
    expect(two.area).toBeGreaterThan(eight.area * 0.98);
    expect(two.ben).toBeGreaterThan(eight.ben * 1.5);
  }
});

test('the key legend goes when typing stops, and nothing moves', async ({ launch }) => {
  const app = await launch({ locale: 'en-GB' });
  const { page } = app;
  const [hints, seat] = [page.locator('.board > ul li'), page.locator('[data-seat="2"]')];
  await dressVenue(app, 'en');
  await expect(hints.first()).toBeVisible();
  await send(app, newGame('namibia', 2), { type: 'took-leg', seat: 1 });
  await expect(hints).toHaveCount(0);
  await expect(page.getByTestId('bank')).toHaveCount(0);
  const box = await seat.boundingBox();
  await hush(app);
  await expect(hints.first()).toBeVisible();
  expect(await seat.boundingBox()).toEqual(box);
  await passTime(page);
  await expect(hints).toHaveCount(0);
  await type(page, '6');
  await expect(page.getByTestId('bank')).toBeVisible();
});

test('nothing animates while the board waits for a throw', async ({ launch }) => {
  const app = await launch({ path: '/board', reducedMotion: 'no-preference' });
  const board = app.page;
  await seatWorst(app, 5);
  await expect(board.locator('[data-moment]')).toHaveCount(0);
  expect(await board.evaluate(() => globalThis.document.getAnimations().length)).toBe(0);
});

test('the measuring finds each kind of fault', async ({ launch }) => {
  const app = await launch({ path: '/board' });
  const board = app.page;
  await seatWorst(app, 5);
  for (const [selector, style, fault] of [
    ['[data-seat="3"] .count', { fontSize: '7.9vmin' }, 'is only 7.90%'],
    ['[data-seat="3"] .dice', { translate: '10vmin' }, 'overlaps'],
    ['[data-seat="3"] .name bdi', { transform: 'scaleX(0.5)' }, '“Ben” is narrowed'],
    ['[data-seat="4"] .number', { width: '1px', overflow: 'hidden' }, 'is clipped'],
    ['[data-seat="1"] .count', { translate: '0 -6vmin' }, 'sticks out'],
    ['header', { translate: '-1vmin' }, 'overscan'],
    ['h1', { color: '#999' }, 'has a contrast of'],
  ]) {
    const faults = async () => {
      const measured = await measure(board);
      return [...fitFaults(measured, () => true), ...contrastFaults(measured)].join('\n');
    };
    expect(await faults()).not.toContain(fault);
    await board.locator(selector).evaluate((element, style) => void Object.assign(element.style, style), style);
    expect(await faults()).toContain(fault);
  }
});
