import { knobelApp, NEW_GAME, onScreen, tapTheLine } from './desktop';
import { medians, times } from './measure';

const WEIGHED_AT = [1000, 10_000, 50_000];
/** A run takes about a quarter of an hour. */
const STUCK_MS = 60 * 60_000;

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
  const weights = [];
  for (const [at, count] of WEIGHED_AT.entries()) {
    await desk.evaluate(type, { commands: count - (WEIGHED_AT[at - 1] ?? 0), newGame: NEW_GAME });
    weights.push(await weigh([desk, board], app));
  }
  const [early, middle, late] = weights;
  return { early, middle, late };
}

export async function* rows() {
  const trial = () => onScreen([...knobelApp(), '--js-flags=--expose-gc'], aLongNight);
  const { early, middle, late } = (await medians({ night: trial }, STUCK_MS)).night;
  for (const [field, name, unit] of [
    ['pages', 'Heap of the console and the board', 'MB'],
    ['host', 'Heap of the host', 'MB'],
    ['nodes', 'DOM nodes of both pages', 'nodes'],
  ]) {
    const what = `${name} after ${WEIGHED_AT[2]} commands; floor: after ${WEIGHED_AT[0]}`;
    yield { what, figure: late[field], floor: early[field], unit, target: times(1.1) };
    yield { what: `The same after ${WEIGHED_AT[1]}`, figure: middle[field], unit };
  }
}
