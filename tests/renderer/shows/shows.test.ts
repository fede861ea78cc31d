import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { SILENT_MS, slowestTable } from '../../../renderer/console/event/round/slow-table';
import { showFor } from '../../../renderer/link/show';
import { gridFor } from '../../../renderer/shows/grid';

describe('the grid of tiles', () => {
  const room = { width: 1800, height: 900 };
  const tile = { width: 10, height: 5 };

  test('puts nine tables three by three', () => {
    expect(gridFor(room, tile, 9, 30, 70)).toEqual({ columns: 3, rows: 3, size: 60, perPage: 9 });
  });

  test('spreads what would be too small evenly over pages', () => {
    expect(gridFor(room, tile, 36, 30, 70)).toMatchObject({ size: 30, perPage: 36 });
    expect(gridFor(room, tile, 38, 30, 70)).toMatchObject({ perPage: 19 });
  });

  test('gives numbers before the room has been measured', () => {
    expect(gridFor({ width: 0, height: 0 }, tile, 9, 0, 0)).toEqual({ columns: 1, rows: 1, size: 0, perPage: 1 });
  });

  test('and when the room has been measured before the screen', () => {
    expect(gridFor(room, tile, 9, 0, 0)).toMatchObject({ size: 0, perPage: 9 });
  });

  test('always fits the room, and never goes below the least size', () => {
    const side = fc.integer({ min: 300, max: 4000 });
    const property = fc.property(side, side, fc.integer({ min: 1, max: 500 }), (width, height, count) => {
      const { columns, rows, size, perPage } = gridFor({ width, height }, tile, count, 30, 70);
      expect(columns * rows).toBeGreaterThanOrEqual(perPage);
      expect(size).toBeGreaterThanOrEqual(30);
      expect(columns * tile.width * size).toBeLessThan(width + 0.01);
      expect(rows * tile.height * size).toBeLessThan(height + 0.01);
    });
    fc.assert(property, { seed: 8 });
  });
});

describe('the TV', () => {
  test.each([
    ['entries', 0, 'seating'],
    ['drawn', 0, 'seating'],
    ['playing', 9, 'wall'],
    ['playing', 1, 'board'],
    ['roll-off', 9, 'standings'],
    ['between', 9, 'standings'],
    ['finished', 0, 'podium'],
  ])('at the stage “%s” with %i tables shows the %s', (stage, tables, show) => {
    expect(showFor({ preferences: { show: 'auto' }, event: { stage, heats: Array(tables) } })).toBe(show);
  });

  test.each(['decided', 'roll-off'])('gives no winner away at the stage “%s” of a last round', (stage) => {
    const shownAt = (tables) =>
      showFor({ preferences: { show: 'auto' }, event: { stage, awaitsPrizes: true, heats: Array(tables) } });
    expect([1, 9].map(shownAt)).toEqual(['board', 'wall']);
  });

  test('shows the board without a tournament, and whatever was picked in one', () => {
    expect(showFor({ preferences: { show: 'auto' }, event: null })).toBe('board');
    expect(showFor({ preferences: { show: 'wall' }, event: { stage: 'finished', heats: [] } })).toBe('wall');
  });
});

describe('the table that holds things up', () => {
  const among = (...paces) =>
    slowestTable(
      paces.map(([progress, quietMs = 0], at) => ({ table: at + 1, done: progress === 1, progress, quietMs })),
    );

  test('is nobody’s while all play, or all have finished', () => {
    expect(among([0.1], [0.9])).toBeNull();
    expect(among([1, SILENT_MS], [1])).toBeNull();
  });

  test('is the one furthest behind, once another waits', () => {
    expect(among([1], [0.6], [0.2], [0.4])).toBe(3);
  });

  test('is the one silent longest, however far it has got', () => {
    expect(among([0.1], [0.5, SILENT_MS], [0.9, 2 * SILENT_MS])).toBe(3);
  });
});
