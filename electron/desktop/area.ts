import type { Rectangle } from 'electron';

/** A maximised window's frame reaches a little past its screen on Windows. */
const OVERHANG = 16;
/** Leaves room for the frame, which on Linux is not part of a window's bounds. */
const MARGIN = 40;

export function sameArea(a: Rectangle, b: Rectangle): boolean {
  return a.x === b.x && a.y === b.y && a.width === b.width && a.height === b.height;
}

export function liesOn(window: Rectangle, screen: Rectangle): boolean {
  const right = window.x + window.width - screen.x - screen.width;
  const bottom = window.y + window.height - screen.y - screen.height;
  return Math.max(screen.x - window.x, screen.y - window.y, right, bottom) <= OVERHANG;
}

export function centredOn(window: Rectangle, screen: Rectangle): Rectangle {
  const width = Math.min(window.width, screen.width - 2 * MARGIN);
  const height = Math.min(window.height, screen.height - 2 * MARGIN);
  const x = screen.x + Math.round((screen.width - width) / 2);
  return { x, y: screen.y + Math.round((screen.height - height) / 2), width, height };
}
