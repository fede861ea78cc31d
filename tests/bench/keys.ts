import { setTimeout as delay } from 'node:timers/promises';
import { drawDie } from '../../electron/host/tables/draw';
import { emptyApp, knobelApp, NEW_GAME, onScreen, tapTheLine } from './desktop';
import { median, medians, percentile, plus } from './measure';
import { nextEntry } from './ten-years';

const HANDS = 200;

/**
 * Runs in the page. When `data-rev` changes, a marker joins the same frame, and Element Timing tells when that frame
 * was shown.
 */
function timePaints() {
  const { document, MutationObserver, PerformanceObserver } = globalThis;
  let pressed, painted;
  globalThis.addEventListener('keydown', (event) => (pressed = event.timeStamp), true);
  new MutationObserver(() => {
    if (!painted) return;
    const marker = Object.assign(document.createElement('p'), { textContent: '.', elementTiming: 'marker' });
    Object.assign(marker.style, { position: 'absolute', margin: '0' });
    // It goes where the page is painted anyway.
    (document.querySelector('[aria-current=true] .dice') ?? document.querySelector('[data-rev]')).append(marker);
  }).observe(document.body, { subtree: true, attributeFilter: ['data-rev'] });
  new PerformanceObserver((list) => {
    const [{ element, renderTime }] = list.getEntries();
    element.remove();
    painted(renderTime - pressed);
    painted = undefined;
  }).observe({ type: 'element' });
  globalThis.expectPaint = () => void (globalThis.paint = new Promise((resolve) => (painted = resolve)));
}

/** Times the third digit of each hand, which is the one that is stored. */
async function typeHands(page, hands, prepare) {
  await page.evaluate(timePaints);
  const delays = [];
  while (delays.length < hands) {
    await prepare?.();
    for (const digit of [1, 2, 3]) {
      // As fast as a practised hand, and at no fixed point of a frame.
      await delay(70 + 30 * Math.random());
      if (digit === 3) await page.evaluate(() => globalThis.expectPaint());
      await page.keyboard.press(`Digit${drawDie()}`);
    }
    delays.push(await page.evaluate(() => globalThis.paint));
  }
  return { usual: median(delays), slow: percentile(delays, 0.99) };
}

export async function playing(page, hands) {
  const send = (command) => page.evaluate((each) => globalThis.send(each), command);
  await page.evaluate(tapTheLine);
  return typeHands(page, hands, async () => {
    for (;;) {
      const view = await page.evaluate(() => globalThis.view);
      if (view?.legal.stand) await send({ type: 'stand' });
      else if (view?.legal.hand) return;
      else await send(!view || view.phase === 'over' ? NEW_GAME : nextEntry(view));
    }
  });
}

export async function* rows() {
  const [knobel, empty] = [knobelApp(), await emptyApp()];
  const { real, floor } = await medians({
    real: () => onScreen(knobel, (page) => playing(page, HANDS)),
    floor: () => onScreen(empty, (page) => typeHands(page, HANDS)),
  });
  yield { what: 'Key press to the painted board, median', figure: real.usual, floor: floor.usual, unit: 'ms' };
  yield { what: 'The same, p99', figure: real.slow, floor: floor.slow, unit: 'ms', target: plus(17) };
}
