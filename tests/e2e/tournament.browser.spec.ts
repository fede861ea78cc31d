import fs from 'node:fs';
import path from 'node:path';
import { saveDownload } from './downloads';
import { button, card, expectShow, invite, lanOf, openEventPage, organiserOf, SHARED, tap } from './event-night';
import { expect, test } from './fixture';
import { expectPiles, type } from './pad';

const NAMES = ['Anna', 'Ben', 'Cleo', 'Dirk', 'Esi', '=1+1'];
const PEOPLE = NAMES.map((name) => ({ name }));

const seatedAt = (page) => page.locator('[data-seat] .name').allTextContents();

/** One player loses both legs to an Aus. */
async function playByPhone(phone, loser) {
  await tap(phone, 'Name the starter', loser, 'Whole round', loser, 1, 1, 1);
  await expect(phone.getByText('second leg')).toBeVisible();
  await tap(phone, 'Whole round', loser, 1, 1, 1);
  await expect(phone.getByText('This table has played its games')).toBeVisible();
}

test('a tournament runs to its podium, on two phones and a TV, through a restart', async ({ launch, phoneAt }) => {
  test.slow();
  const app = await launch(SHARED);
  const desk = app.page;
  const tv = await phoneAt(`${lanOf(app)}/tv`, { viewport: { width: 1280, height: 720 } });

  await button(desk, 'Event').click();
  await desk.getByLabel('Name', { exact: true }).fill('Winter Cup');
  await desk.getByLabel('Most players at a table').selectOption('4');
  await desk.getByLabel('Through from each table').selectOption('2');
  await button(desk, 'Set up the tournament').click();
  for (const name of NAMES) {
    await desk.getByLabel('Player', { exact: true }).fill(name);
    await desk.keyboard.press('Enter');
    await expect(button(desk, `Withdraw ${name}`)).toBeVisible();
  }
  await button(desk, 'To the tournament').click();
  await expect(desk.getByText('2 rounds in all')).toBeVisible();
  await button(desk, 'Draw the tables').click();
  await expectShow(tv, 'seating');
  for (const name of [...NAMES, 'Table 1', 'Table 2']) await expect(tv.getByText(name, { exact: true })).toBeVisible();
  await button(desk, 'Start the round').click();
  await expectShow(tv, 'wall');

  const phones = [await phoneAt(await invite(desk, 1)), await phoneAt(await invite(desk, 2))];
  for (const phone of phones) await tap(phone, 'Enter dice');
  for (const phone of phones) await expectPiles(phone, [0, 0, 0], 17);
  const [one, two] = await Promise.all(phones.map(seatedAt));
  expect([...one, ...two].sort()).toEqual(NAMES.toSorted());
  await playByPhone(phones[0], one[0]);
  await openEventPage(desk, 'Tournament');
  await expect(desk.getByText('Holding things up: Table 2')).toBeVisible();
  await expect(card(desk, 2)).toContainText('Phone connected');

  await app.stopHost();
  for (const page of [tv, phones[1]]) await expect(page.getByText('No connection').first()).toBeVisible();
  await (await launch(SHARED)).page.close();
  await playByPhone(phones[1], two[2]);
  await expectShow(tv, 'standings');

  await button(desk, 'Draw the tables').click();
  await button(desk, 'Start the round').click();
  await expectPiles(tv, [0, 0, 0, 0], 17);
  await expectPiles(phones[0], [0, 0, 0, 0], 17);
  const finalists = await seatedAt(phones[0]);
  expect(finalists.toSorted()).toEqual([one[1], one[2], two[0], two[1]].sort());
  await playByPhone(phones[0], finalists[3]);

  // The three who lost nothing are level, and so are the two who went out.
  for (const [title, tie, dice] of [
    ['A roll-off for a prize', finalists.slice(0, 3), [2, 6, 4]],
    ['A roll-off for the booby prize', [one[0], two[2]], [1, 5]],
  ]) {
    const form = desk.getByRole('region', { name: title });
    for (const [at, name] of tie.entries()) await button(form.getByRole('group', { name }), `Die ${dice[at]}`).click();
    await button(form, 'Save the roll-off').click();
    await expect(form).toHaveCount(0);
  }
  await button(desk, 'Announce the winners').click();
  await expectShow(tv, 'podium');
  await expect(tv.locator('[data-show] li p')).toHaveText([finalists[1], finalists[2], finalists[0]]);
  await expect(tv.locator('p', { hasText: 'Booby prize' })).toContainText(one[0]);
});

test('the organiser moves people, scores a table, calls time and corrects a slip', async ({ app, desk }) => {
  const organiser = await organiserOf(app);
  await organiser.open(PEOPLE, { through: 1 });
  const [one, two] = (await organiser.view()).rounds[0].heats.map(({ seats }) => seats.map(({ name }) => name));
  await button(desk, 'Event').click();
  await button(desk, one[0]).click();
  await button(desk, two[0]).click();
  await expect(button(card(desk, 2), one[0])).toBeVisible();
  await button(desk, 'Start the round').click();

  await button(card(desk, 2), 'Score here').click();
  await expect(desk.locator('[data-seat] .name')).toHaveText([one[0], two[1], two[2]]);
  await type(desk, '/1 /1115 /2112');
  await expectPiles(desk, [5, 2, 0], 10);
  await button(desk, 'Event').click();
  await organiser.slips([1]);
  const wall = await app.open('/wall');
  await expect(card(wall, 2).locator('li b')).toHaveText(['5', '2', '0']);
  // A slip has ended table 1, so its piles would say nothing of the result.
  await expect(card(wall, 1).getByRole('listitem')).toHaveText([two[0], one[1], one[2]]);
  await wall.close();
  await button(desk, 'Call time').click();
  await button(desk, 'Count them as they stand').click();
  await expect(card(desk, 2).getByRole('row').first()).toContainText(`${two[2]} Through`);

  await organiser.order('draw');
  await button(desk, 'Round 1').click();
  await button(card(desk, 1), 'Correct the result').click();
  await desk.getByLabel(`${two[0]}: Deckels received`).fill('150');
  await button(desk, 'Save the result').click();
  await expect(desk.getByText(`No longer through, but drawn in the next round: ${two[0]}.`)).toBeVisible();
  await expect(desk.getByText(`Now through, but not in the next round: ${one[1]}.`)).toBeVisible();
  await button(desk, 'Save, and discard them').click();
  await button(desk, 'Draw the tables').click();
  await expect(button(card(desk, 1), one[1])).toBeVisible();
});

test('a withdrawal asks first and can be taken back, and a double click saves a slip once', async ({ app, desk }) => {
  const organiser = await organiserOf(app);
  await organiser.open(PEOPLE, { through: 1 });
  await organiser.order('start');
  const [first, second] = (await organiser.view()).rounds[0].heats[0].seats.map(({ name }) => name);
  const table = async () => (await fetch(`${app.origin}/api/tables/1`)).json();
  for (const command of [
    { type: 'starter', seat: 1 },
    { type: 'hand', dice: [6, 4, 1] },
  ])
    await organiser.call('command', { table: 1, command });
  const { players, rev } = await table();

  await openEventPage(desk, 'Entrants');
  await button(desk, `Withdraw ${second}`).dblclick();
  await expect(desk.getByRole('alertdialog')).toContainText(
    'The hands entered for the round at table 1 will be dropped.',
  );
  await button(desk, 'Cancel').click();
  expect((await table()).rev).toBe(rev);
  await button(desk, `Withdraw ${second}`).click();
  await button(desk, 'Go ahead').click();
  await expect(desk.getByText(`${second} is withdrawn`)).toBeVisible();
  await button(desk, 'Enter again').click();
  await expect(desk.getByText('The game at table 1 is as it was before.')).toBeVisible();
  expect((await table()).players).toEqual(players);

  await openEventPage(desk, 'Tournament');
  await button(card(desk, 1), 'Enter the result').click();
  await button(desk, 'Save the result').click();
  await expect(desk.getByText('Every finished game has one loser.')).toBeVisible();
  await desk.getByLabel(`${first}: Games lost`).fill('1');
  await button(desk, 'Save the result').dblclick({ delay: 100 });
  await expect(desk.getByText('The game in progress at table 1 will no longer count.')).toBeVisible();
  expect((await organiser.view()).rounds[0].heats[0].source).toBe('table');
  await button(desk, 'Go ahead').click();
  await expect(card(desk, 1)).toContainText('From a slip');
  organiser.close();
});

test('the draw and the results print, and save as CSV', async ({ app, desk, data }) => {
  const organiser = await organiserOf(app);
  await organiser.open(PEOPLE);
  await openEventPage(desk, 'Draw and results');
  await desk.emulateMedia({ media: 'print' });
  for (const name of NAMES) await expect(desk.getByText(name, { exact: true })).toBeVisible();
  await expect(desk.getByRole('button')).toHaveCount(0);
  await desk.emulateMedia({ media: 'screen' });

  await organiser.order('start');
  await organiser.slips();
  await expect(desk.getByRole('heading', { name: 'Cup: Results' })).toBeVisible();
  const file = path.join(data, 'results.csv');
  await saveDownload(app, file, () => button(desk, /CSV/).click());
  const lines = fs.readFileSync(file, 'utf8').trim().split('\r\n');
  expect(lines).toHaveLength(1 + NAMES.length);
  expect(lines.filter((line) => line.includes("'=1+1"))).toHaveLength(1);
});

test('a watcher asks for the tournament once for many changes, and ends on the latest', async ({ launch, phoneAt }) => {
  const app = await launch(SHARED);
  const organiser = await organiserOf(app);
  await organiser.open(PEOPLE, { tableSize: 12 });
  let asked = 0;
  const prepare = async (page) => {
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(1000);
    page.on('websocket', (socket) =>
      socket.on('framesent', ({ payload }) => (asked += payload.includes('"tournament"'))),
    );
  };
  const watcher = await phoneAt(lanOf(app), { prepare });
  await expect(watcher.getByText('Anna')).toBeVisible();
  asked = 0;

  for (const name of ['Finn', 'Gus', 'Hanna', 'Ivo']) await organiser.order({ type: 'enter', people: [{ name }] });
  await organiser.order('start');
  await expect(watcher.getByText('The final', { exact: true })).toBeVisible();
  await watcher.clock.runFor(3000);

  await expect(watcher.getByRole('row', { name: 'Ivo' })).toBeVisible();
  expect(asked).toBeLessThanOrEqual(2);
  organiser.close();
});
