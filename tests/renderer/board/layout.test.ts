import { expect, test } from 'vitest';
import { layOut } from '../../../renderer/board/layout';

/** The room left for the seats, in hundredths of the screen's shorter side. */
const ROOMS = { '16:9': [166, 71], '4:3': [125, 67], portrait: [93, 119] };

test.each([
  ['16:9', 2, 'card', 2],
  ['16:9', 3, 'pair', 1],
  ['16:9', 5, 'line', 1],
  ['16:9', 12, 'line', 1],
  ['4:3', 8, 'line', 1],
  ['portrait', 2, 'card', 1],
  ['portrait', 8, 'pair', 1],
  ['portrait', 12, 'stack', 1],
])('on %s, %i players each get a %s, %i abreast', (screen, players, shape, columns) => {
  expect(layOut(...ROOMS[screen], players, 1)).toMatchObject({ shape, columns });
});

test.each(Object.keys(ROOMS))('on %s, sizes keep their floors and never grow as players join', (screen) => {
  let before = Infinity;
  for (let players = 2; players <= 12; players++) {
    const { scale, leastName, count, label, note } = layOut(...ROOMS[screen], players, 1);
    expect(leastName).toBeGreaterThan(players <= 8 ? 5.5 : 3);
    expect(count).toBeGreaterThan(players <= 8 ? 8 : 3);
    expect(Math.min(label, note)).toBeGreaterThan(3);
    expect(scale).toBeLessThanOrEqual(before);
    before = scale;
  }
});
