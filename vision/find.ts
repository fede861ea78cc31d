import { chance, STRIDE, USUAL_SIZE, type Network } from './networks';
import { cut, distance, gridOver, type Grey } from './picture';

/** Where a die may be, in the picture's pixels. `size` is that of a loose box round it. */
export interface Place {
  readonly x: number;
  readonly y: number;
  readonly size: number;
  /** How strongly it looks like a die, from 0 to 1. */
  readonly score: number;
}

const LEAST_SCORE = 0.15;

/** Runs the finder on the picture, scaled to `side` pixels. It finds dice of 15 to 60 of those. */
export async function findAt(finder: Network, picture: Grey, side: number): Promise<Place[]> {
  const grid = gridOver(picture, side);
  const { x: middleX, y: middleY, width, height, step } = grid;
  const scores = await finder([cut(picture, grid)]);

  const columns = width / STRIDE;
  const cells = (columns * height) / STRIDE;
  const places: Place[] = [];
  for (let cell = 0; cell < cells; cell++) {
    const layer = (number: number): number => scores[number * cells + cell] ?? 0;
    const score = chance(layer(0));
    if (score < LEAST_SCORE) continue;
    const size = USUAL_SIZE * Math.exp(layer(3)) * step;
    const x = middleX + (((cell % columns) + 0.5) * STRIDE - width / 2) * step + layer(1) * size;
    const y = middleY + ((Math.floor(cell / columns) + 0.5) * STRIDE - height / 2) * step + layer(2) * size;
    places.push({ x, y, size, score });
  }
  return places;
}

function isSameDie(a: Place, b: Place): boolean {
  const [small, large] = [Math.min(a.size, b.size), Math.max(a.size, b.size)];
  return distance(a, b) < 0.4 * large && large < 1.8 * small;
}

/** Several cells and scales find each die. Returns one place for each, the likeliest first. */
export function merged(places: readonly Place[]): Place[] {
  const groups: [Place, ...Place[]][] = [];
  for (const place of [...places].sort((a, b) => b.score - a.score)) {
    const group = groups.find(([best]) => isSameDie(best, place));
    if (group) group.push(place);
    else groups.push([place]);
  }
  return groups.map((group) => {
    const total = (value: (place: Place) => number): number =>
      group.reduce((sum, place) => sum + value(place) * place.score ** 2, 0);
    const mean = (field: keyof Place): number => total((place) => place[field]) / total(() => 1);
    return { x: mean('x'), y: mean('y'), size: mean('size'), score: group[0].score };
  });
}
