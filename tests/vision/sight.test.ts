import { expect, test } from 'vitest';
import { readPhoto } from '../../vision/look';
import { cut, greyOf } from '../../vision/picture';
import { sightOf } from '../../vision/sight';
import { realNetworks } from './model';
import { draw, TRAY } from './scene';

const networks = await realNetworks();

function see(things, options) {
  const whole = greyOf(draw(things, options));
  const [width, height] = [Math.round(whole.width * TRAY.width), Math.round(whole.height * TRAY.height)];
  return sightOf(networks, cut(whole, { x: whole.width / 2, y: whole.height / 2, width, height, step: 1 }));
}

const facesIn = ({ dice }) => dice.map(({ face }) => face).sort();

test.each([
  ['', []],
  ['1a 2b 3c', [1, 2, 3]],
  ['4c 5e 6f', [4, 5, 6]],
  ['1c 6a 6d', [1, 6, 6]],
])('“%s” is read, the red die too', async (things, faces) => {
  const sight = await see(things);
  expect(facesIn(sight)).toEqual(faces);
  expect(sight).toMatchObject({ covered: false, doubtful: false, flaw: null });
  expect(sight.dice.every(({ sure }) => sure)).toBe(true);
});

test('a die is placed where it lies', async () => {
  const [{ x, y, size }] = (await see('5b')).dice;
  expect([x, y, size]).toEqual([expect.closeTo(0.5, 1.5), expect.closeTo(0.319, 1.5), expect.closeTo(0.095, 1.5)]);
});

test.each(['hand', 'cup', 'glass', 'mat'])('a %s covers the tray, wherever it is', async (thing) => {
  for (const things of [`4a ${thing}:e`, `${thing}:b`, `2e 6f ${thing}:a`])
    expect((await see(things)).covered).toBe(true);
});

test.each([
  ['dark', { light: 0.12 }],
  ['blurred', { soft: 7 }],
  ['far', { edge: 0.045 }],
])('a picture that is too %s is called so', async (flaw, options) => {
  expect((await see('3a 5b 2e', options)).flaw).toBe(flaw);
});

test('dim light is no flaw', async () => {
  const sight = await see('3a 5b 2e', { light: 0.35 });
  expect([facesIn(sight), sight.flaw]).toEqual([[2, 3, 5], null]);
});

test.each([[{ width: 1600, height: 1200, edge: 0.03 }], [{ width: 300, height: 300, edge: 0.13 }]])(
  'a photo of %o needs no calibration',
  async (options) => {
    expect(await readPhoto(networks, greyOf(draw('1a 2b 3c 4d 5e 6f', options)))).toEqual([6, 5, 4, 3, 2, 1]);
  },
);

test('a die that the edge cuts makes a photo doubtful', async () => {
  const part = cut(greyOf(draw('6a 5b')), { x: 360, y: 180, width: 320, height: 360, step: 1 });
  expect(await readPhoto(networks, part)).toBeNull();
});
