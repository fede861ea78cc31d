import { expect } from '@playwright/test';
import { rely } from '../electron/client';

/** A second loopback address stands in for the pub's network. */
export const SHARED = { args: ['--lan', '--lan-address', '127.0.0.2'] };
export const lanOf = ({ origin }) => origin.replace('127.0.0.1', '127.0.0.2');

export const button = (page, name) => page.getByRole('button', { name, exact: typeof name === 'string' });
export const card = (page, table) => page.getByRole('region', { name: `Table ${table}`, exact: true });

export async function openEventPage(desk, name) {
  await button(desk, 'Event').click();
  await button(desk.getByRole('navigation', { name: 'Event' }), name).click();
}

/** Makes a code on the console, and gives the address in its QR code. */
export async function invite(desk, table) {
  await openEventPage(desk, 'Sharing');
  await desk.getByLabel('Table', { exact: true }).selectOption(String(table));
  await button(desk, 'Pair a phone').click();
  const label = await card(desk, table).getByRole('img').getAttribute('aria-label');
  return label.replace('QR code for ', '');
}

/** Taps the scoring page's buttons. A number is a die. */
export async function tap(phone, ...labels) {
  for (const label of labels) await button(phone, typeof label === 'number' ? `Die ${label}` : label).tap();
}

/** What the organiser's pages would send, for tests that are about something else. */
export async function organiserOf({ origin }) {
  const { call, close } = await rely(origin);
  const view = async () => (await call('tournament')).view;
  const order = async (...orders) => {
    for (const each of orders) await call('order', { order: typeof each === 'string' ? { type: each } : each });
  };
  const open = (people, plan) => {
    const usual = {
      title: 'Cup',
      format: 'knock-out',
      tableSize: 4,
      games: 1,
      through: 2,
      rounds: 1,
      rules: 'namibia',
    };
    return order({ type: 'plan', plan: { ...usual, ...plan } }, { type: 'enter', people }, { type: 'draw', seed: 1 });
  };
  /** Hands in a slip for each of these tables. The first seat does best, unless all are `level`. */
  const slips = async (tables, level = false) => {
    const { number: round, heats, games } = (await view()).rounds.at(-1);
    for (const { table, seats } of heats.filter((heat) => !tables || tables.includes(heat.table))) {
      const received = (at) => (level ? 0 : 20 * at + table);
      const tallies = seats.map(({ id }, at) => ({
        id,
        lost: at === seats.length - 1 ? games : 0,
        legs: 0,
        received: received(at),
      }));
      await order({ type: 'result', round, table, tallies });
    }
  };
  return { call, close, view, order, open, slips };
}

export const expectShow = (tv, show) => expect(tv.locator('[data-show]')).toHaveAttribute('data-show', show);
