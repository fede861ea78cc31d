import { getContrast } from 'color2k';
import { follow } from '../electron/client';
import { button, expectShow, lanOf, openEventPage, organiserOf, SHARED } from './event-night';
import { expect, test } from './fixture';
import { type } from './pad';
import { hand, NAMES, newGame, send } from './worst-night';

const HD = { width: 1280, height: 720 };
const TWINS = ['Maximilian van der Merwe', 'Maximilian van der Walt'];
const PEOPLE = [...TWINS, 'Anna', 'Ben', 'Jürgen', 'Dirk'].map((name) => ({ name }));
const SVG = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 3 1"><rect width="3" height="1" fill="#c33"/><script>top.document.title = 'run'</script></svg>`;
const file = (name, mimeType, content) => ({ name, mimeType, buffer: Buffer.from(content) });

async function picture(page, name) {
  if (process.env.KNOBEL_PICTURES) await page.screenshot({ path: `${process.env.KNOBEL_PICTURES}/air ${name}.png` });
}

/** Lays the page over a white and a black picture. Gives the share that stays clear, and each text with its grounds. */
async function overPictures(page) {
  const shot = (await page.screenshot({ omitBackground: true })).toString('base64');
  return page.evaluate(async (png) => {
    const { document, createImageBitmap, OffscreenCanvas, getComputedStyle } = globalThis;
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (letter) => letter.charCodeAt(0))]));
    const [white, black] = ['#fff', '#000'].map((fillStyle) => {
      const canvas = Object.assign(new OffscreenCanvas(image.width, image.height).getContext('2d'), { fillStyle });
      canvas.fillRect(0, 0, image.width, image.height);
      canvas.drawImage(image, 0, 0);
      return canvas.getImageData(0, 0, image.width, image.height).data;
    });
    const clear = white.filter((value, at) => at % 4 === 0 && value - black[at] === 255).length;
    const texts = [...document.querySelectorAll('main *')]
      .filter(({ childNodes }) => [...childNodes].some((node) => node.nodeType === 3 && node.data.trim()))
      .map((element) => {
        const { left, top, height, right, bottom } = element.getBoundingClientRect();
        const at =
          4 * (Math.round(top + height / 2) * image.width + Math.round(left) + (element.matches('th, td') ? 2 : -2));
        const { color, fontSize } = getComputedStyle(element);
        const grounds = [white, black].map((data) => `rgb(${data.slice(at, at + 3).join(',')})`);
        return {
          text: element.textContent,
          color,
          grounds,
          size: parseFloat(fontSize),
          inside: right <= image.width && bottom <= image.height,
        };
      });
    return { clear: clear / image.width / image.height, texts };
  }, shot);
}

test('each form of the overlay is mostly clear, and reads over any picture at 720p', async ({ app }) => {
  const look = async (form, shows) => {
    const page = await app.open(`/overlay?table=1&form=${form}`);
    await page.setViewportSize(HD);
    await expect(page.getByText(shows).first()).toBeVisible();
    const { clear, texts } = await overPictures(page);
    const poor = texts.filter(
      ({ color, grounds, size, inside }) =>
        !inside || size < 20 || grounds.some((ground) => getContrast(color, ground) < 7),
    );
    await picture(page, form);
    expect([clear > 0.66, texts.length > 10, poor], form).toEqual([true, true, []]);
    return page;
  };
  await send(
    app,
    { ...newGame('namibia', 12), players: [...TWINS, ...NAMES.slice(0, 10)] },
    { type: 'starter', seat: 1 },
    hand(115),
    hand(641),
  );
  await (await look('corner', 'Ben')).close();
  const overlay = await look('lower-third', 'Ben');
  await type(overlay, '542');
  await send(app, hand(633));
  await expect(overlay.locator('[data-moment="hum"]')).toContainText('633 Squadron');
  await expect(overlay.locator('[data-rev]')).toHaveAttribute('data-rev', '5');
  await picture(overlay, 'hum');
  await send(app, { type: 'penalty', seat: 4, reason: 'dropped' });
  await expect(overlay.locator('[data-moment="gin"]')).toBeVisible();
  await send(app, { type: 'took-leg', seat: 4 });
  await expect(overlay.locator('[data-moment="leg"]')).toBeVisible();

  const organiser = await organiserOf(app);
  await organiser.open(PEOPLE);
  await organiser.order('start');
  await send(app, { type: 'took-deckels', seat: 1, deckels: 3 });
  await look('standings', 'Provisional');
  organiser.close();
});

test('a whole game reaches a reader on the network, with nothing missed or doubled', async ({ launch }) => {
  const app = await launch({ ...SHARED, path: '/board' });
  const { messages, close } = await follow({ address: lanOf(app) });
  await send(app, newGame('schocken', 2), { type: 'starter', seat: 1 });
  await expect(app.page.locator('[data-rev="2"]')).toBeVisible();
  await type(app.page, '115 641 - 642 /1 111 /1 111');
  await expect.poll(() => messages.at(-1).table.phase).toBe('over');
  expect(messages.map(({ table }) => table.rev)).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8]);
  expect(
    messages.flatMap(({ events }) => events).filter(({ type }) => ['leg', 'game-over'].includes(type)),
  ).toHaveLength(3);
  close();
});

test('an event keeps its sponsors, its announcement and its countdown through a restart', async ({
  launch,
  phoneAt,
}) => {
  test.slow();
  const app = await launch(SHARED);
  const desk = app.page;
  const organiser = await organiserOf(app);
  await organiser.open(PEOPLE, { title: 'Winter Cup' });
  const tv = await phoneAt(`${lanOf(app)}/tv`, { viewport: HD });

  await openEventPage(desk, 'On air');
  await button(desk, 'Add a sponsor').click();
  await desk.getByLabel('Sponsor', { exact: true }).fill('Hansa <b>');
  await desk.getByLabel('A line of text').fill('Brewed next door');
  await desk.getByLabel('Sponsors table').fill('1');
  for (const [picked, said] of [
    [file('menu.png', 'image/png', 'no picture'), '“menu.png” is not a picture'],
    [file('huge.png', 'image/png', 'x'.repeat(2_000_001)), 'the limit is 2 MB'],
  ]) {
    await desk.getByLabel('Choose a picture').setInputFiles(picked);
    await expect(desk.getByText(said)).toBeVisible();
  }
  await desk.getByLabel('Choose a picture').setInputFiles(file('hansa.svg', 'image/svg+xml', SVG));
  await expect(desk.getByText('hansa.svg')).toBeVisible();
  await button(desk, 'Save the sponsor').click();
  await desk.getByLabel('Announcement').fill('Soup at the bar');
  await button(desk, 'Put it up').click();
  await button(desk, 'Start the countdown').click();
  await expect(tv.getByRole('timer')).toContainText(/We start in (10:00|9:5)/);
  await organiser.order('start');
  await send(app, { type: 'starter', seat: 1 }, hand(115));
  await expect(desk.getByLabel('Address to copy')).toHaveValue(`${lanOf(app)}/overlay?table=1&form=lower-third`);
  await picture(desk, 'console');

  await app.stopHost();
  const board = (await launch({ ...SHARED, path: '/board?table=1' })).page;
  await tv.reload();
  await expectShow(tv, 'wall');
  await expect(tv.getByRole('img', { name: 'Hansa <b>' })).toBeVisible();
  await expect(tv.getByText('Show the console here')).toHaveCount(0);
  expect(await tv.title()).toBe('Knobel');
  for (const page of [tv, board]) {
    await expect(page.getByRole('complementary')).toContainText(/Soup at the bar\s+We start in 9:/);
    await picture(page, page === tv ? 'wall' : 'board');
  }
  await expect(board.getByRole('heading', { level: 1 })).toHaveText(
    'Table 1 · Game 1 of 1 · Winter Cup · Presented by Hansa <b>',
  );
  const [banner, game] = await Promise.all(['aside', 'main'].map((part) => board.locator(part).boundingBox()));
  expect(banner.y + banner.height).toBeLessThanOrEqual(game.y);
});

test('a sponsor’s slide comes between games', async ({ launch }) => {
  const app = await launch({ path: '/board' });
  const organiser = await organiserOf(app);
  await organiser.call('saveSponsor', {
    name: 'Hansa',
    line: 'Brewed next door',
    table: null,
    prize: null,
    picture: { type: 'image/svg+xml', bytes: btoa(SVG) },
  });
  await app.page.clock.install();
  await send(app, newGame('namibia', 2), { type: 'lost-game', seat: 1 });
  await expect(app.page.locator('[data-rev="2"]')).toBeVisible();
  await app.page.clock.runFor(31_000);
  const slide = app.page.locator('[data-sheet="sponsor"]');
  await expect(slide.getByRole('img')).toBeVisible();
  await picture(app.page, 'slide');
  await send(app, { type: 'rematch' });
  await expect(slide).toHaveCount(0);
  organiser.close();
});

test('the standings move during a round, and a guest finds his table and place', async ({ launch, phoneAt }) => {
  const app = await launch(SHARED);
  const organiser = await organiserOf(app);
  await organiser.open([...PEOPLE, ...NAMES.slice(0, 6).map((_, at) => ({ name: `Guest ${at}` }))], {
    tableSize: 12,
    through: null,
  });
  const phone = await phoneAt(lanOf(app));
  await phone.getByLabel('Find your name').fill('jurg');
  const me = phone.getByRole('region', { name: 'Jürgen' });
  await expect(me).toContainText('Go to table 1');
  await organiser.order('start');
  const tv = await phoneAt(`${lanOf(app)}/standings`, { viewport: HD });
  await expect(tv.getByText('Provisional')).toBeVisible();
  await expect(tv.locator('li b')).toHaveText(Array(12).fill('–'));
  const seat = 1 + (await organiser.view()).rounds[0].heats[0].seats.findIndex(({ name }) => name === 'Jürgen');
  await send(app, { type: 'took-deckels', seat, deckels: 5 }, hand(641));
  await expect(tv.locator('li').last()).toHaveText(/12\s*Jürgen\s*0\s*0\s*5/);
  await picture(tv, 'tv standings');
  await phone.reload();
  await expect(me).toContainText('Place 12 of 12, so far');
  await picture(phone, 'guest');

  await me.getByRole('link', { name: 'Table 1' }).click();
  const names = phone.locator('[data-seat] bdi');
  await expect(names).toHaveCount(12);
  await picture(phone, 'twelve');
  const sizes = await names.evaluateAll((all) => all.map(({ style }) => parseFloat(style.fontSize)));
  expect(Math.min(...sizes)).toBeGreaterThan(13);
  organiser.close();
});

test('two long names that begin alike are never cut to the same text', async ({ launch }) => {
  const app = await launch({ path: '/board' });
  const names = TWINS.map((name) => name.replace('Maximilian', 'Maximilian Wolfgang Amadé'));
  await send(app, { ...newGame('namibia', 2), players: [...names, ...'ABCDEF'] });
  await expect(app.page.locator('[data-seat] .name bdi')).toContainText([/^\s*Maxim.*….*Merwe/, /^\s*Maxim.*….*Walt/]);
  await app.page.goto(app.origin);
  await expect(app.page.getByRole('region', { name: 'Who took it?' }).locator('.names bdi')).toContainText([
    /….*Mer/,
    /….*Walt/,
  ]);
  await picture(app.page, 'takers');
});
