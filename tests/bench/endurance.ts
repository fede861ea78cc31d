import { knobelApp, NEW_GAME, onScreen, tapTheLine } from './desktop';
import { medians, times } from './measure';

const [EARLY, LATE] = [1000, 50_000];

/** Runs in the console's page: types hands, forfeits and undos, game after game. */
async function type({ commands, newGame }) {
  const { KeyboardEvent, change, send } = globalThis;
  const die = () => `Digit${1 + Math.floor(Math.random() * 6)}`;
  const press = (...codes) =>
    change(() =>
      codes.forEach((code) => globalThis.dispatchEvent(new KeyboardEvent('keydown', { code, key: code.at(-1) }))),
    );
  for (let count = 1; count <= commands; count++) {
    const { view } = globalThis;
    if (view.phase === 'over') await send(newGame);
    else if (view.phase === 'roll-off') await press(die());
    else if (view.legal.stand) await send({ type: 'stand' });
    else if (!view.legal.hand) await send({ type: 'play-off', format: 'dots' });
    else if (count % 50 === 0) await press('NumpadSubtract');
    else if (count % 99 === 0) await send({ type: 'penalty', seat: view.toPlay, reason: 'dropped' });
    else await press(die(), die(), die());
  }
}

/** Both times at the start of a game, so that the pages show the same. */
async function weigh(pages, app) {
  for (const command of [NEW_GAME, { type: 'starter', seat: 1 }])
    await pages[0].evaluate((each) => globalThis.send(each), command);
  await pages[0].waitForTimeout(3000);
  const weight = { pages: 0, nodes: 0 };
  for (const page of pages) {
    const tools = await app.context().newCDPSession(page);
    await tools.send('HeapProfiler.collectGarbage');
    weight.pages += (await tools.send('Runtime.getHeapUsage')).usedSize / 2 ** 20;
    weight.nodes += (await tools.send('Memory.getDOMCounters')).nodes;
    await tools.detach();
  }
  const host = await app.evaluate(() => (globalThis.gc(), process.memoryUsage().heapUsed / 2 ** 20));
  return { ...weight, host };
}

async function aLongNight(board, app) {
  const [desk] = await Promise.all([app.waitForEvent('window'), board.evaluate(() => void globalThis.open('/'))]);
  await desk.getByRole('main').waitFor();
  // Painting is not what is weighed here, and would take most of the time.
  await app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows().forEach((each) => each.setSize(480, 360)));
  await desk.evaluate(tapTheLine);
  await desk.evaluate((command) => globalThis.send(command), NEW_GAME);
  await desk.evaluate(type, { commands: EARLY, newGame: NEW_GAME });
  const early = await weigh([desk, board], app);
  await desk.evaluate(type, { commands: LATE - EARLY, newGame: NEW_GAME });
  return { early, late: await weigh([desk, board], app) };
}

export async function* rows() {
  const { night } = await medians({ night: () => onScreen([...knobelApp(), '--js-flags=--expose-gc'], aLongNight) });
  for (const [field, what, unit] of [
    ['pages', 'Heap of the console and the board', 'MB'],
    ['host', 'Heap of the host', 'MB'],
    ['nodes', 'DOM nodes of both pages', 'nodes'],
  ]) {
    const [figure, floor] = [night.late[field], night.early[field]];
    yield { what: `${what} after ${LATE} commands; floor: after ${EARLY}`, figure, floor, unit, target: times(1.1) };
  }
}
