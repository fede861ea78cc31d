import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { nextCommand } from '../../electron/demo/player';
import { range } from '../../engine/list';
import { follow, rely } from '../electron/client';
import { startNode } from '../start-host';
import { scratch, serve } from './host';
import { median, medians, percentile, under } from './measure';

const [TABLES, WATCHERS, ON_THE_WALL, SECONDS] = [64, 500, 20, 15];
/** Boards fetch nothing, but the standings and a phone's list of tables fetch the tournament whenever it changes. */
const ON_THE_STANDINGS = 20;
const READERS = 50;
const LAN = '127.0.0.2';
const PLAN = {
  title: 'Benchmark',
  format: 'rounds',
  tableSize: 4,
  games: 9,
  through: null,
  rounds: 1,
  rules: 'namibia',
  house: { deckels: 13 },
};

/** A tournament at every table, each at another point of it, so that games end while the clock runs. */
async function eventNight() {
  const host = await serve(scratch(), '--lan', '--lan-address', LAN);
  const { call, close } = await rely(host.origin);
  const people = range(1, TABLES * PLAN.tableSize).map((number) => ({ name: `Guest ${number}` }));
  for (const order of [{ type: 'plan', plan: PLAN }, { type: 'enter', people }, { type: 'draw' }, { type: 'start' }])
    await call('order', { order });
  const tokens = [];
  let view;
  for (const table of range(1, TABLES)) {
    tokens[table] = (await call('scriptToken', { table })).token;
    ({ table: view } = await call('watch', { table }));
    for (let step = 0; step < 3 * table || view.phase !== 'round'; step++)
      ({ table: view } = await call('command', { table, command: nextCommand(view) }));
  }
  const { glance } = (await call('watchWall', { watching: true })).tables.at(-1);
  close();
  return { ...host, origin: host.origin.replace('127.0.0.1', LAN), tokens, samples: { view, glance } };
}

/** From sending each command until each screen that should show it has parsed it. */
async function trial(origin, tokens) {
  const [links, polls, delays, sentAt] = [[], [], [], new Map()];
  const awaited = new Set();
  const screensOf = new Map(range(1, TABLES).map((table) => [table, []]));
  let [unexpected, results] = [0, 0];
  const open = async (onpush) => {
    // Each comes from an address of its own, as devices do.
    const localAddress = `127.0.${1 + Math.floor(links.length / 250)}.${1 + (links.length % 250)}`;
    links.push(await rely(origin, onpush, { localAddress }));
    return links.at(-1);
  };

  const shownOn = (screen) => (table, rev) => {
    if (awaited.delete(`${screen} ${table} ${rev}`)) delays.push(performance.now() - sentAt.get(`${table} ${rev}`));
    else unexpected++;
  };

  for (const table of range(1, READERS)) {
    let isFirst = true;
    const onmessage = ({ table: { rev } }) => (isFirst ? (isFirst = false) : shownOn('feed')(table, rev));
    links.push(await follow({ address: origin }, table, { onmessage, localAddress: `127.0.9.${table}` }));
    screensOf.get(table).push('feed');
  }

  for (const screen of range(0, WATCHERS - 1)) {
    const shown = shownOn(screen);
    const { call } = await open(({ kind, id, table }) => {
      if (kind === 'table') shown(id, table.rev);
      else if (kind === 'wall') shown(table.id, table.glance.rev);
      else if (kind === 'tournament' && screen >= WATCHERS - ON_THE_STANDINGS) void call('tournament');
    });
    const tables = screen < ON_THE_WALL ? range(1, TABLES) : [1 + (screen % TABLES)];
    await (screen < ON_THE_WALL ? call('watchWall', { watching: true }) : call('watch', { table: tables[0] }));
    for (const table of tables) screensOf.get(table).push(screen);
    if (screen >= WATCHERS - ON_THE_STANDINGS) {
      await delay(3000 / ON_THE_STANDINGS);
      polls.push(setInterval(() => void call('standings'), 3000));
    }
  }

  const phones = [];
  for (const table of range(1, TABLES)) {
    const { call } = await open();
    await call('identify', { token: tokens[table] });
    phones.push({ table, call, view: (await call('watch', { table })).table });
  }

  const start = performance.now();
  const play = async ({ table, call, view }) => {
    // Anywhere in its second, so that commands bunch as they would by chance.
    for (let second = 0; second < SECONDS; second++) {
      await delay(Math.max(0, start + 1000 * (second + Math.random()) - performance.now()));
      const { rev } = view;
      for (const screen of screensOf.get(table)) awaited.add(`${screen} ${table} ${rev + 1}`);
      const command = { ...nextCommand(view), rev, id: `${table} ${rev}` };
      sentAt.set(`${table} ${rev + 1}`, performance.now());
      ({ table: view } = await call('command', { table, command }));
      results += Number(view.phase === 'over');
    }
  };
  await Promise.all(phones.map(play));
  polls.forEach(clearInterval);
  await delay(1000);
  for (const { close } of links) close();
  return { usual: median(delays), slow: percentile(delays, 0.99), results, faults: awaited.size + unexpected };
}

export async function* rows() {
  const host = await eventNight();
  const folder = scratch();
  fs.writeFileSync(path.join(folder, 'samples.json'), JSON.stringify(host.samples));
  const bare = startNode(['--import', 'tsx', 'tests/bench/event-floor.ts', folder]);
  const bareOrigin = await bare.printed(/http:\S+(?=\n)/);
  let faults = 0;
  const { real, floor } = await medians({
    real: async () => {
      const figures = await trial(host.origin, host.tokens);
      faults += figures.faults;
      return figures;
    },
    floor: () => trial(bareOrigin, host.tokens),
  }).finally(() => Promise.all([host.stop(), bare.stop()]));

  const what = `command to screen, ${TABLES} tables, ${WATCHERS} screens and ${READERS} readers of the feed`;
  yield { what: `${what}, median`, figure: real.usual, unit: 'ms', floor: floor.usual };
  yield { what: `${what}, p99`, figure: real.slow, unit: 'ms', floor: floor.slow, target: under(50) };
  yield { what: `ended in a run of ${SECONDS} s`, figure: real.results, unit: 'games' };
  yield { what: 'missed or repeated, in all runs together', figure: faults, unit: 'updates', target: under(1) };
}
