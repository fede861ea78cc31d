import { FACES, type Face } from '../engine/types';
import type { Place } from './find';
import { CROP, CROP_PER_SIZE, type Network } from './networks';
import { cut, type Grey } from './picture';

export interface Judged extends Place {
  /** The likeliest face. */
  readonly face: Face;
  /** The chance of that face, and of there being no die at all. */
  readonly certainty: number;
  readonly noDie: number;
}

export function cropOf(picture: Grey, { x, y, size }: Omit<Place, 'score'>, zoom = 1, angle = 0): Grey {
  return cut(picture, { x, y, width: CROP, height: CROP, step: (size * CROP_PER_SIZE * zoom) / CROP, angle });
}

function chances(scores: Float32Array): number[] {
  const powers = Array.from(scores, Math.exp);
  const total = powers.reduce((sum, power) => sum + power, 0);
  return powers.map((power) => power / total);
}

/** Reads a place in four views, turned and zoomed. A misreading rarely survives them all. */
export async function judge(reader: Network, picture: Grey, place: Place): Promise<Judged> {
  const view = (zoom: number, angle: number): Grey => cropOf(picture, place, zoom, angle);
  const views = [view(1, 0), view(0.88, 2), view(1.12, 3.5), view(1, 5.5)] as const;
  const scores = await reader(views);
  const classes = FACES.length + 1;
  const byView = views.map((_, at) => chances(scores.subarray(at * classes, (at + 1) * classes)));
  const mean = (answer: number): number => byView.reduce((sum, each) => sum + (each[answer] ?? 0), 0) / views.length;
  const face = FACES.reduce<Face>((best, each) => (mean(each) > mean(best) ? each : best), 1);
  return { ...place, face, certainty: mean(face), noDie: mean(0) };
}
