import { expect } from '@playwright/test';
import { shortGame } from '../../engine/short-game';
import { type } from './pad';
import { ending, expectStage } from './walk-up';
import { dressVenue, hand, passTime, send, textIn } from './worst-night';

const thrown = (digits) => ({ ...hand(digits), type: 'throw' });

/** Takes walk-up play through each of its screens, and calls `look` with the name of each. */
export async function tourWalkUp(app, language, look) {
  const { page } = app;
  const { settings, machine, walkUp, house, keys } = textIn(language);
  await page.getByRole('button', { name: settings.title, exact: true }).click();
  await page.getByRole('button', { name: machine.title, exact: true }).click();
  await page.getByRole('group', { name: walkUp.setting }).getByRole('button', { name: house.on, exact: true }).click();
  await page.getByRole('button', { name: settings.general, exact: true }).click();
  await page.reload();
  await dressVenue(app, language);

  const after = async (name, typed, stage = name) => {
    await type(page, typed);
    await expectStage(page, stage);
    await look(name);
  };
  const start = (players, deckels) => [
    {
      type: 'new-game',
      rules: 'knoble',
      players: Array.from({ length: players }, (_, at) => keys.player(at + 1)),
      house: { ...shortGame({}, players), deckels },
      practice: true,
    },
    { type: 'starter', seat: 1 },
  ];
  const state = async (name, ...commands) => {
    await send(app, ...commands);
    await after(name, '', 'game');
  };

  await after('rest', '');
  await after('lobby', '5');
  await after('friends', '+++++', 'lobby');
  for (const [at, key] of [...'/55'].entries()) await after(`guide ${at + 1}`, key, 'guide');
  await state('first throw', ...start(2, 9), thrown(661));
  await state('paid', hand(116), hand(542));
  await state('six players', ...start(6, 3), ...[116, 654, 444, 642, 221].map((dice) => hand(dice)), thrown(531));
  await passTime(page);
  await expectStage(page, 'asked');
  await look('asked');
  for (const best of [115, 654, 444, 111]) await send(app, ...start(2, 1), hand(best), hand(542));
  await send(app, ...start(2, 1), thrown(116), { type: 'stand' }, thrown(542));
  await expect(ending(page)).toBeVisible();
  await look('ending');
  await after('letters', '*555');
  await after('best hands', '⏎', 'rest');
}
