import fs from 'node:fs';
import { setTimeout as delay } from 'node:timers/promises';
import { greyOf } from '../../vision/picture';
import { sightOf } from '../../vision/sight';
import { filmIn } from '../vision/film';
import { realNetworks } from '../vision/model';
import { draw, TRAY } from '../vision/scene';
import { knobelApp, midGame, onScreen } from './desktop';
import { scratch } from './host';
import { playing } from './keys';
import { median, medians, plus, timed, under } from './measure';

const SIZE = { width: 1280, height: 720 };
const STILL_SECONDS = 10;
const ALONE_MS = 8000;

/** Hundredths of a second that the app's processes have run for. */
async function ticksOf(app) {
  const processes = await app.evaluate(({ app }) => app.getAppMetrics());
  const fields = processes.map(({ pid }) => fs.readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' '));
  return fields.reduce((sum, each) => sum + Number(each[11]) + Number(each[12]), 0);
}

async function stillShare(app) {
  await delay(ALONE_MS);
  const before = await ticksOf(app);
  await delay(STILL_SECONDS * 1000);
  return ((await ticksOf(app)) - before) / STILL_SECONDS;
}

async function restToBoard(page, film, [empty, ...throws], shakingMs) {
  const delays = [];
  const waits = (wanted) =>
    page.waitForFunction((is) => /Waits for Enter/i.test(globalThis.document.body.textContent) === is, wanted);
  for (const scene of throws) {
    film.play(empty);
    await delay(shakingMs + 600 * Math.random());
    film.play(scene);
    delays.push(await timed(() => waits(true)));
    await page.keyboard.press('NumpadSubtract');
    await waits(false);
  }
  return median(delays);
}

export async function* rows() {
  const networks = await realNetworks();
  const tray = draw('6a 4b 2c', { width: 768, height: 604 });
  const { frame } = await medians({
    frame: async () => {
      const times = [];
      while (times.length < 20) times.push(await timed(() => sightOf(networks, greyOf(tray))));
      return median(times);
    },
  });
  yield { what: 'Reading a frame of three dice', figure: frame, unit: 'ms', target: under(100) };

  const film = filmIn(scratch(), SIZE);
  const scenes = ['', '6a 4b 2c', '5d 3e 2f', '6a 3b 2c', '5d 4e 2f', '6a 5b 2c'].map((things) => film.scene(things));
  const tally = { confirmed: 0, mended: 0, run: 0 };
  const appWith = (camera) => [
    ...knobelApp((host) => {
      midGame(host);
      host.settings.save({ camera });
    }),
    ...film.flags,
  ];
  const { real, floor } = await medians({
    real: () =>
      onScreen(
        appWith({ label: film.label, table: 1, tray: TRAY, onTv: false, byItself: false, tally }),
        async (page, app) => ({
          still: await stillShare(app),
          toBoard: await restToBoard(page, film, scenes, 1200),
          afterPause: await restToBoard(page, film, scenes, ALONE_MS),
          key: (await playing(page, 40)).usual,
        }),
      ),
    floor: () =>
      onScreen(appWith(null), async (page, app) => ({
        still: await stillShare(app),
        key: (await playing(page, 40)).usual,
      })),
  });
  yield { what: 'From dice at rest to the board', figure: real.toBoard, unit: 'ms', target: under(1000) };
  yield { what: 'The same, after eight still seconds', figure: real.afterPause, unit: 'ms', target: under(1000) };
  yield {
    what: 'A still tray, all processes',
    figure: real.still,
    floor: floor.still,
    unit: '% of a core',
    target: plus(5),
  };
  yield { what: 'Key press to the painted board, median', figure: real.key, floor: floor.key, unit: 'ms' };
}
