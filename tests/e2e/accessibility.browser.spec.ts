import { axeFaults } from './axe';
import { invite, lanOf, SHARED } from './event-night';
import { tourEvent } from './event-tour';
import { contrastFaults } from './faults';
import { expect, LAYOUT, test } from './fixture';
import { measure } from './measure';
import { moment, namibia, story, type } from './pad';
import { tourRecords } from './tour';
import { LOCALES, NAMES, seatWorst, textIn } from './worst-night';

/** Runs in the page: controls too small for a finger, and whatever reaches past the window's side. */
function reachFaults() {
  const { document, innerWidth } = globalThis;
  // A link within the manual's text is as high as its line.
  const controls = document.querySelectorAll('button, a:not(article a), input, select, textarea');
  const named = (element) => element.outerHTML.slice(0, 100);
  return [
    ...[...controls].flatMap((control) => {
      const { width, height, left, right } = (control.closest('label') ?? control).getBoundingClientRect();
      if (width === 0) return [];
      if (Math.min(width, height) < 44) return `${named(control)} is ${width} by ${height}`;
      return left < 0 || right > innerWidth ? `${named(control)} is off the side` : [];
    }),
    ...[...document.querySelectorAll('body *')]
      .filter((element) => globalThis.getComputedStyle(element).overflowX === 'auto')
      .filter(({ scrollWidth, clientWidth }) => scrollWidth > clientWidth)
      .map((element) => `${named(element)} scrolls sideways`),
  ];
}

/** Opens each page of the console, and calls `look` with its name. */
async function tourConsole(app, language, look) {
  const { page } = app;
  const {
    console: desk,
    house,
    settings,
    dice,
    camera,
    machine,
    backup,
    keyCard,
    keys,
    corrections,
  } = textIn(language);
  const click = (name) => page.getByRole('button', { name, exact: true }).click();
  await page.getByLabel(desk.welcome.name).waitFor();
  await look('first start');
  await click(desk.welcome.skip);
  await look('new game');
  await seatWorst(app, 8);
  await look('game');
  await page.getByRole('region', { name: keys.whoTook }).getByRole('button', { name: NAMES[0] }).last().click();
  await look('who took it');
  await page.getByRole('region', { name: corrections.log }).getByRole('button').first().click();
  await look('correcting');
  await type(page, '- *');
  await look('forfeit');
  await click(keyCard.title);
  await look('key card');
  await click(desk.help.title);
  await page.getByRole('link', { name: 'Your first night' }).click();
  await look('help');
  await click(settings.title);
  await look('settings');
  await click(house.title);
  await look('no house rules');
  for (const name of [house.add, house.addSpecial, house.addForfeit]) await click(name);
  await look('house rules');
  await click(dice.title);
  await look('serial dice');
  await click(camera.title);
  await look('camera');
  await click(machine.title);
  await page.getByText(backup.saveAbout).waitFor();
  await look('this PC');
  await tourRecords(app, language, look);
  await tourEvent(app, language, look);
  await click(desk.game);
}

test('axe finds a button without a name', async ({ desk }) => {
  await desk.getByRole('main').evaluate((main) => main.append(globalThis.document.createElement('button')));
  expect(await axeFaults(desk, 'spoilt')).toEqual(['spoilt: button-name in <button></button>']);
});

test('a phone’s pages suit a finger, and axe finds nothing on them', async ({ launch, phoneAt }) => {
  const app = await launch(SHARED);
  await seatWorst(app, 8);
  const faults = [];
  for (const [name, address, shows] of [
    ['watching', lanOf(app), 'nav'],
    ['unpaired', `${lanOf(app)}/score`, 'form'],
    ['scoring', await invite(app.page, 1), '.names'],
  ]) {
    const phone = await phoneAt(address);
    await phone.locator(shows).first().waitFor();
    faults.push(...(await axeFaults(phone, name)), ...(await phone.evaluate(reachFaults)));
    if (process.env.KNOBEL_PICTURES)
      await phone.screenshot({ path: `${process.env.KNOBEL_PICTURES}/phone ${name}.jpg` });
  }
  expect(faults).toEqual([]);
});

// The test of fit takes axe through the board's states, and measures each under a dark accent.
test('the board’s own colours have a contrast of 7:1', async ({ launch }) => {
  const app = await launch({ path: '/board' });
  await seatWorst(app, 8);
  expect(contrastFaults(await measure(app.page))).toEqual([]);
});

test('turns and results reach a screen reader, through a region that stays in place', async ({ loneBoard: board }) => {
  const region = await story(board).elementHandle();
  const heard = () => region.evaluate((element) => element.isConnected && element.textContent);
  await type(board, `${namibia(2)} 115`);
  await expect.poll(heard).toContain('Player 2 needs');
  await type(board, '532');
  await expect.poll(heard).toContain('Player 2 takes 5 deckels');
  await type(board, '*⏎');
  await expect(moment(board, 'gin')).toHaveRole('alert');
});

for (const [language, locale] of Object.entries(LOCALES)) {
  test(`the console suits a finger, a phone, two windows and axe, in ${locale}`, LAYOUT, async ({ launch }) => {
    test.slow();
    const app = await launch({ locale, ...SHARED });
    const { KNOBEL_PICTURES: folder } = process.env;
    const faults = [];
    const windows = [
      [360, 740],
      [800, 600],
      [1280, 800],
    ];
    await tourConsole(app, language, async (name) => {
      // Resizing is the slow part, so each page starts in the window that the last one ended in.
      for (const [width, height] of windows.reverse()) {
        await app.page.setViewportSize({ width, height });
        // The page hears of its new width only with the next frame.
        await app.page.evaluate(() => new Promise(globalThis.requestAnimationFrame));
        faults.push(...(await app.page.evaluate(reachFaults)).map((fault) => `${name}, ${width}: ${fault}`));
        if (folder) await app.page.screenshot({ path: `${folder}/${language} console ${width} ${name}.jpg` });
        if (language === 'en' && width === 1280) faults.push(...(await axeFaults(app.page, name)));
      }
    });
    expect(faults).toEqual([]);
  });

  test(`the key card prints on one page, in ${locale}`, async ({ launch }) => {
    const { page } = await launch({ locale });
    await page.getByRole('button', { name: textIn(language).keyCard.title }).click();
    for (const format of ['A4', 'Letter']) {
      const margin = { top: '15mm', right: '15mm', bottom: '15mm', left: '15mm' };
      const pdf = await page.pdf({ format, margin });
      expect(pdf.toString('latin1').match(/\/Type \/Page\b/g), format).toHaveLength(1);
    }
  });
}
