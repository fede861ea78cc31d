import { setTimeout as delay } from 'node:timers/promises';
import { rely } from '../electron/client';
import { coldStart } from './cold';
import { ELECTRON, knobelApp } from './desktop';
import { scratch, serve } from './host';
import { median, medians, percentile, plus, timed, times, under } from './measure';
import { GAMES, lastTwoGames, tenYears } from './ten-years';

const KEY_GAP_MS = 5;

async function startUp(data) {
  let host;
  const time = await timed(async () => (host = await serve(data)));
  await host.stop();
  return time;
}

/** On a host that has just started: the time that `work` takes, and how fast entries are answered meanwhile. */
async function typingDuring(data, work) {
  const host = await serve(data);
  const [reader, pad] = [await rely(host.origin), await rely(host.origin)];
  const send = (command) => pad.call('command', { table: 2, command });
  await send({ type: 'new-game', rules: 'namibia', players: ['Regular 1', 'Regular 2'] });
  for (let warming = 0; warming < 50; warming++) await send({ type: 'cocked' });

  const keys = [];
  let took;
  const working = timed(() => work(reader)).then((time) => (took = time));
  while (took === undefined) {
    keys.push(await timed(() => send({ type: 'cocked' })));
    await delay(KEY_GAP_MS);
  }
  await working;
  await host.stop();
  return { took, usual: median(keys), slow: percentile(keys, 0.95) };
}

export async function* rows() {
  const { data, entries } = tenYears();
  const openLeague = async ({ call }) => {
    const { games } = await call('league');
    if (games !== GAMES) throw new Error(`The league has ${games} games`);
  };
  const first = await serve(data);
  const took = await timed(async () => openLeague(await rely(first.origin)));
  await first.stop();
  yield { what: `Making the index of ${GAMES} games, ${entries} entries (one run)`, figure: took / 1000, unit: 's' };

  const empty = scratch();
  const recent = lastTwoGames(data);
  const start = await medians({ full: () => startUp(data), none: () => startUp(empty), two: () => startUp(recent) });
  yield {
    what: 'knobel serve starts; floor: no games',
    figure: start.full,
    floor: start.none,
    unit: 'ms',
    target: times(1.1),
  };
  yield {
    what: 'The same; floor: only the roster and the last two games, which every start plays again',
    figure: start.full,
    floor: start.two,
    unit: 'ms',
  };

  if (ELECTRON) {
    const [full, none] = [knobelApp(undefined, data), knobelApp()];
    for (const app of [full, none]) await coldStart(app, 'main');
    const cold = await medians({
      full: () => coldStart(full, '[data-seat]'),
      none: () => coldStart(none, '[data-rev]'),
    });
    const what = 'The desktop app starts, to its painted board; floor: no games';
    yield { what, figure: cold.full.ms, floor: cold.none.ms, unit: 'ms', target: times(1.1) };
  }

  const { busy, idle } = await medians({
    busy: () => typingDuring(data, openLeague),
    idle: () => typingDuring(data, () => delay(250)),
  });
  yield {
    what: 'The league opens, on a host that has read no history yet',
    figure: busy.took,
    unit: 'ms',
    target: under(500),
  };
  yield {
    what: 'An entry is answered meanwhile; floor: an idle host',
    figure: busy.usual,
    floor: idle.usual,
    unit: 'ms',
    target: plus(1),
  };
  yield { what: 'The same, p95', figure: busy.slow, floor: idle.slow, unit: 'ms' };
}
