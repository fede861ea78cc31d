import { expect } from '@playwright/test';
import { moment, type } from './pad';
import { hand, hush, NAMES, newGame, passTime, seatWorst, send, textIn } from './worst-night';

/** Takes the board through every state it has, and calls `look` with the name of each. */
export async function tour(app, look) {
  const { page } = app;
  const after = async (name, keys, shows = '.board') => {
    await type(page, keys);
    await expect(page.locator(shows), name).toBeVisible();
    await look(name);
  };
  const state = async (name, ...commands) => {
    await send(app, ...commands);
    await hush(app);
    await look(name);
  };
  const dialog = (name, keys) => after(name, keys, '[role="dialog"]');
  const announce = async (kind, ...commands) => {
    await send(app, ...commands);
    while ((await moment(page).getAttribute('data-moment')) !== kind) await passTime(page);
    await look(`moment ${kind}`);
    await hush(app);
  };
  const result = (loser, dice, more) => ({ ...hand(dice), type: 'result', loser, ...more });

  await look('welcome');
  await passTime(page);
  await passTime(page);
  await after('invitation', '', '[data-sheet="invitation"]');
  await state('roll-off', newGame('namibia', 12), ...NAMES.map((_, at) => ({ type: 'roll-off', die: at ? 6 : 1 })));

  await seatWorst(app, 12);
  await after('refusal', '1⏎', '.refusal');
  await type(page, '-');
  await passTime(page);
  await dialog('menu', '0');
  for (const [at, key] of [...'7⏎⏎'].entries()) await after(`guide ${at + 1}`, key, '[data-sheet="guide"]');
  await after('ladder', '⏎', '[data-sheet="ladder"]');
  for (const number of [1, 2, 3, 4, 5, 6]) await after(`rules ${number}`, '⏎', '[data-sheet="rules"]');
  await dialog('whose forfeit', '⏎ *');
  await dialog('which forfeit', '02');
  await dialog('rename', '- 063 02');
  await page.keyboard.press('Escape');
  await dialog('how many', '- 09 1');
  await dialog('set by hand', '- 05 /');
  await dialog('set one pile', '02');
  await type(page, '-');
  await state('cocked', { type: 'cocked' });

  await send(app, newGame('namibia', 12), { type: 'starter', seat: 1 });
  await send(app, ...[2, 5, 9, 2, 5].map((seat) => result(seat, 421, { winner: 7 })));
  await state('settled', ...[642, 221, 654, 115, 421, 555, 532, 112, 643, 652, 653, 542].map((dice) => hand(dice)));
  await after('log', '05', '[data-sheet="log"] ol');
  await dialog('which entry', '1');
  await dialog('correction', '1 116');
  await type(page, '- 022');
  await state('throw by throw', { type: 'cover', throws: 3 }, hand(116), { type: 'throw', dice: [6, 6, 1] });
  await type(page, '021');

  await send(app, newGame('namibia', 12), { type: 'starter', seat: 2 });
  await announce('hum', { type: 'hum' });
  await announce('gin', { type: 'penalty', seat: 2, reason: 'dropped' });
  await announce('warning', { type: 'penalty', seat: 2, reason: 'out-of-turn' });
  await announce('julie', hand(221));
  await announce('upset', result(2, 444, { julieTriple: true }));
  await announce('aus', hand(111));
  await announce('play-off', ...NAMES.slice(1).map((_, at) => hand(at < 10 ? 111 : 642)));
  await dialog('play-off format', '');
  await announce('leg', result(2, 111));
  await announce('final', result(5, 111));
  await look('final');
  await announce('beer', result(2, 111));
  await look('game over');

  await seatWorst(app, 8);
  await announce('beer', result(1, 111));
  await look('game over for eight');
  await announce('greeting', { type: 'bought' });
  await announce('mugs-away', { type: 'rematch' });

  const wordy = { julieTriple: 8, lateTurn: true, cover: true, mustBeat: false, ties: 'fewer-throws', playOff: true };
  await send(app, newGame('knoble', 12, wordy), { type: 'starter', seat: 2 });
  await state('advice', hand(666), { type: 'cover' }, ...[115, 114, 116, 115, 114].map((dice) => hand(dice)));
  await state('left', result(2, 111), result(2, 116), hand(642), { type: 'leave', seat: 2 });
  await send(app, newGame('namibia', 12), { type: 'starter', seat: 2 });
  await state('twos', hand(666), { type: 'cover' }, hand(115), hand(221));
  await send(app, newGame('knoble', 2, wordy), { type: 'starter', seat: 2 }, hand(111), hand(111));
  await state('play-off lost', { type: 'play-off', format: 'generals' }, hand(115), hand(116));

  await send(app, newGame('namibia', 8), { type: 'starter', seat: 2 });
  await state('covered', hand(664, 1), { type: 'cover' }, hand(116));
  await send(app, ...[642, 643, 652, 653, 542].map((dice) => hand(dice)));
  await dialog('late turn', '');
  await send(app, { type: 'stand' });
  await after('Namibia ladder', '07⏎⏎⏎', '[data-sheet="ladder"]');
  for (const number of [1, 2, 3, 4, 5, 6]) await after(`Namibia rules ${number}`, '⏎', '[data-sheet="rules"]');
  await type(page, '⏎');

  const careless = [
    { type: 'throw', dice: [6, 1, 1] },
    { type: 'throw', dice: [4, 2, 2], keep: [] },
    { type: 'stand' },
  ];
  await send(app, { ...newGame('schocken', 12), practice: true }, { type: 'starter', seat: 1 });
  await send(app, ...NAMES.flatMap((_, at) => careless.slice(0, at ? 2 : 3)));
  await state('practice over', { type: 'lost-game', seat: 2 });
  await after('review', '7', '[data-sheet="review"] li:nth-child(6)');
  await after('review 2', '⏎', '[data-sheet="review"] li:has-text("Esi")');
  await type(page, '⏎');
}

/** Ends the game that `seatWorst` set up, abandons another, and calls `look` on each page of the console's records. */
export async function tourRecords(app, language, look) {
  const { page } = app;
  const { console: desk, tonight, regulars, league, history, cash, past, settings } = textIn(language);
  const button = (name) => page.getByRole('button', { name, exact: typeof name === 'string' }).first();
  const after = async (name, control, shows) => {
    await control.click();
    await expect(shows.first(), name).toBeVisible();
    await look(name);
  };

  await button(desk.game).click();
  await send(app, { ...hand(111), type: 'result', loser: 1 }, newGame('namibia', 12), newGame('namibia', 2));
  await button(desk.club).click();
  await after('tonight', button(tonight.title), button(tonight.debts.beer.hasPaid(NAMES[0])));
  const regular = page.getByRole('list', { name: regulars.title }).getByRole('button', { name: NAMES[1] });
  await after('regulars', button(regulars.title), regular);
  await after('a regular', regular, button(regulars.erase));
  await after('erasing', button(regulars.erase), page.getByRole('alertdialog'));
  await button(regulars.cancel).click();
  await after('league', button(league.title), page.getByRole('table', { name: league.title }));
  await after('a player', button(NAMES[0]), page.getByRole('figure'));
  await button(league.player.back).click();
  await button(league.seasons).click();
  await after('seasons', button(league.addSeason), page.getByLabel(league.from));
  const lost = button(new RegExp(history.lost));
  await after('history', button(history.title), lost);
  await after('a past game', lost, page.getByRole('figure'));
  await after('past results', button(past.title), button(past.check));

  await button(settings.title).click();
  await page.getByLabel(cash.currency).selectOption('EUR');
  await button(desk.club).click();
  await button(cash.title).click();
  await after('tariff', button(cash.parts.tariff), button(cash.save));
  await button(cash.parts.book).click();
  await page.getByRole('combobox', { name: cash.member }).selectOption({ index: 1 });
  await page.getByRole('textbox', { name: cash.amount }).fill('1.012,40');
  await after('entries', button(cash.add), button(cash.reverse));
  await after('settling up', button(cash.parts.settle), page.getByRole('textbox'));
  await after('report', button(cash.parts.report), page.getByText(cash.till.before));
}
