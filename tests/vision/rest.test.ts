import { expect, test } from 'vitest';
import { cut, greyOf } from '../../vision/picture';
import { RestWatcher } from '../../vision/rest';
import { draw } from './scene';

const sightWith = (face, sure = true) => ({
  dice: [{ x: 0.5, y: 0.5, size: 0.1, face, sure }],
  doubtful: false,
  covered: false,
  flaw: null,
});

function thumbnailOf(things, options) {
  const whole = greyOf(draw(things, { width: 384, height: 216, ...options }));
  return cut(whole, { x: 192, y: 108, width: 96, height: 54, step: 4 });
}

/** Plays a frame every 100 ms. The model's answers are `sights`, the last of them for ever. */
async function watch(frames, sights = [sightWith(5)]) {
  let looks = 0;
  const watcher = new RestWatcher(async () => sights[Math.min(looks++, sights.length - 1)]);
  const news = [];
  for (const [at, thumbnail] of frames.entries()) {
    const said = await watcher.next({ time: at * 100, thumbnail, full: () => thumbnail });
    if (said) news.push({ at, ...said });
  }
  return { news, looks };
}

const still = (things, frames, options) =>
  Array.from({ length: frames }, (_, seed) => thumbnailOf(things, { ...options, seed }));

test('a still tray is read twice and then left alone, through noise and a change of exposure', async () => {
  const { news, looks } = await watch([...still('5a', 8), ...still('5a', 4, { light: 0.8 })]);
  expect(news).toEqual([{ at: 4, kind: 'rest', sight: sightWith(5) }]);
  expect(looks).toBe(2);
});

test('tumbling dice are not read until they have stopped', async () => {
  const tumbling = ['1a', '2b', '2b', '3e', '4f'].map((things) => thumbnailOf(things));
  const { news, looks } = await watch([...still('', 5), ...tumbling, ...still('5d', 6)]);
  expect(news.map(({ at, kind }) => `${at} ${kind}`)).toEqual(['4 rest', '5 moving', '14 rest']);
  expect(looks).toBe(4);
});

test('the tray is read again when the light comes on', async () => {
  const { news } = await watch([...still('5a', 5, { light: 0.1 }), ...still('5a', 5)]);
  expect(news.map(({ kind }) => kind)).toEqual(['rest', 'moving', 'rest']);
});

test.each([
  ['changes once', [sightWith(3), sightWith(5)]],
  ['never settles', [3, 5, 3, 5].map((face) => sightWith(face))],
  ['was unsure at first', [sightWith(5, false), sightWith(5)]],
])('a reading that %s is in doubt', async (_, sights) => {
  const { news } = await watch(still('5a', 9), sights);
  expect(news).toMatchObject([{ kind: 'rest', sight: { doubtful: true } }]);
});

test('a tray is looked at less often the longer it is left alone, and at once again when it moves', async () => {
  const watcher = new RestWatcher(async () => sightWith(5));
  const gapAfter = async (time, things) => {
    const thumbnail = thumbnailOf(things);
    await watcher.next({ time, thumbnail, full: () => thumbnail });
    return watcher.dueAfter(time) - time;
  };
  const gaps = [];
  for (const time of [0, 300, 400, 6900, 7150]) gaps.push(await gapAfter(time, '5a'));
  expect([...gaps, await gapAfter(7750, '2d')]).toEqual([100, 100, 250, 250, 600, 100]);
});
