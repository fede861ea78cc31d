import type { Tray } from '../../../protocol/camera';
import { LEAST_TRAY } from '../../../protocol/limits';

export type Point = Pick<Tray, 'x' | 'y'>;

export const WHOLE_PICTURE: Tray = { x: 0, y: 0, width: 1, height: 1 };

const STEP = 0.02;
const ARROWS: Readonly<Record<string, Point>> = {
  ArrowLeft: { x: -STEP, y: 0 },
  ArrowRight: { x: STEP, y: 0 },
  ArrowUp: { x: 0, y: -STEP },
  ArrowDown: { x: 0, y: STEP },
};

function within(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}

/** Null if it is too small to be meant, as after a click. */
export function boxBetween(a: Point, b: Point): Tray | null {
  const [left, right] = [within(Math.min(a.x, b.x), 0, 1), within(Math.max(a.x, b.x), 0, 1)];
  const [top, bottom] = [within(Math.min(a.y, b.y), 0, 1), within(Math.max(a.y, b.y), 0, 1)];
  const box = { x: left, y: top, width: right - left, height: bottom - top };
  return Math.min(box.width, box.height) < LEAST_TRAY ? null : box;
}

/** Null for any key but an arrow. */
export function nudged(box: Tray, key: string, sizing: boolean): Tray | null {
  const step = ARROWS[key];
  if (!step) return null;
  const { x, y, width, height } = box;
  const size = (length: number, room: number): number => Math.max(LEAST_TRAY, Math.min(length, room));
  return sizing
    ? { ...box, width: size(width + step.x, 1 - x), height: size(height + step.y, 1 - y) }
    : { ...box, x: within(x + step.x, 0, 1 - width), y: within(y + step.y, 0, 1 - height) };
}
