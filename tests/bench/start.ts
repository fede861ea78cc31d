import { coldStart } from './cold';
import { emptyApp, knobelApp, midGame, NEW_GAME } from './desktop';
import { medians, plus, times } from './measure';
import { nextEntry } from './ten-years';

const IDLE_MS = process.platform === 'linux' ? 10_000 : 0;

function secondGame(host) {
  host.scoring.submit(1, { command: NEW_GAME });
  while (host.tables.view(1).phase !== 'over') host.scoring.submit(1, { command: nextEntry(host.tables.view(1)) });
  midGame(host);
}

export async function* rows() {
  const [knobel, empty] = [knobelApp(secondGame), await emptyApp()];
  // The first start of each also makes Chromium's profile.
  for (const app of [knobel, empty]) await coldStart(app, 'main');
  const { real, floor } = await medians({
    real: () => coldStart(knobel, '[data-seat]', IDLE_MS),
    floor: () => coldStart(empty, 'main', IDLE_MS),
  });
  const row = (what, field, unit, target) => ({ what, figure: real[field], floor: floor[field], unit, target });
  yield row('Cold start to a restored board', 'ms', 'ms', times(1.3));
  if (!IDLE_MS) return;
  yield row('Memory, all processes, one window', 'megabytes', 'MB', times(1.25));
  yield row('CPU while the board waits for a throw', 'cpu', '%', plus(1));
}
