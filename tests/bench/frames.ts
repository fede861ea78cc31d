import { emptyApp, knobelApp, NEW_GAME, onScreen, tapTheLine } from './desktop';
import { atLeast, medians } from './measure';

const hand = (...dice) => ({ type: 'hand', dice });
const aus = (loser) => ({ type: 'result', loser, dice: [1, 1, 1] });

/** What leads to each moment. */
const MOMENTS = {
  hum: [{ type: 'hum' }],
  aus: [hand(1, 1, 1)],
  julie: [hand(2, 2, 1)],
  gin: [{ type: 'penalty', seat: 1, reason: 'dropped' }],
  paid: [{ type: 'result', loser: 1, dice: [6, 1, 1] }],
  upset: [{ type: 'result', loser: 1, dice: [4, 4, 4], julieTriple: true }],
  leg: [aus(1)],
  final: [aus(1), aus(2)],
  beer: [aus(1), aus(1)],
};

/** Runs in the page: frames a second, while `selector` matches and something in it moves. */
async function framesWhile(selector) {
  const shown = () => globalThis.document.querySelector(selector);
  const frame = () => new Promise(globalThis.requestAnimationFrame);
  let [frames, movingMs, last] = [0, 0, 0];
  while (!shown()) last = await frame();
  while (shown()) {
    const moving = shown()
      .getAnimations({ subtree: true })
      .some(({ playState }) => playState === 'running');
    const now = await frame();
    if (moving) [frames, movingMs] = [frames + 1, movingMs + now - last];
    last = now;
  }
  return (1000 * frames) / movingMs;
}

async function inMoments(page) {
  await page.evaluate(tapTheLine);
  const rates = {};
  for (const [kind, commands] of Object.entries(MOMENTS)) {
    const steps = [NEW_GAME, { type: 'starter', seat: 1 }, ...commands];
    for (const command of steps.slice(0, -1)) await page.evaluate((each) => globalThis.send(each), command);
    await page.waitForTimeout(500);
    const counting = page.evaluate(framesWhile, `[data-moment="${kind}"]`);
    await page.evaluate((last) => globalThis.send(last), steps.at(-1));
    rates[kind] = await counting;
  }
  return rates;
}

async function inEmptyAnimation(page) {
  const counting = page.evaluate(framesWhile, '#moving');
  await page.waitForTimeout(100);
  await page.locator('main').evaluate((main) => {
    main.id = 'moving';
    main.animate({ opacity: [1, 0] }, 4000).onfinish = () => (main.id = '');
  });
  return counting;
}

export async function* rows() {
  const [knobel, empty] = [knobelApp(), await emptyApp()];
  const { real, floor } = await medians({
    real: () => onScreen(knobel, inMoments),
    floor: () => onScreen(empty, inEmptyAnimation),
  });
  for (const [kind, figure] of Object.entries(real).sort(([, one], [, other]) => one - other))
    yield { what: `Frames in the moment “${kind}”`, figure, floor, unit: '/s', target: atLeast(0.95) };
}
