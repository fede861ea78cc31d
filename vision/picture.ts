/** Brightness from 0 to 1, row by row. */
export interface Grey {
  readonly width: number;
  readonly height: number;
  readonly pixels: Float32Array;
}

/** Four bytes for each pixel, as a canvas or a decoder gives them. */
export interface Colour {
  readonly width: number;
  readonly height: number;
  readonly data: ArrayLike<number>;
}

/** A grid of samples round (`x`, `y`), `step` pixels apart, turned by `angle`. */
export interface Grid {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  readonly step: number;
  readonly angle?: number;
}

/** Samples further apart than this would skip detail, so they are taken from a smaller copy. */
const WIDEST_STEP = 1.7;

export function greyOf({ width, height, data }: Colour): Grey {
  const pixels = new Float32Array(width * height);
  for (let at = 0; at < pixels.length; at++)
    pixels[at] =
      (0.299 * (data[4 * at] ?? 0) + 0.587 * (data[4 * at + 1] ?? 0) + 0.114 * (data[4 * at + 2] ?? 0)) / 255;
  return { width, height, pixels };
}

function between({ width, height, pixels }: Grey, x: number, y: number): number {
  const across = Math.min(Math.max(x - 0.5, 0), width - 1);
  const down = Math.min(Math.max(y - 0.5, 0), height - 1);
  const left = Math.floor(across);
  const top = Math.floor(down);
  const right = Math.min(left + 1, width - 1);
  const upper = top * width;
  const lower = Math.min(top + 1, height - 1) * width;
  const share = across - left;
  const above = (pixels[upper + left] ?? 0) * (1 - share) + (pixels[upper + right] ?? 0) * share;
  const below = (pixels[lower + left] ?? 0) * (1 - share) + (pixels[lower + right] ?? 0) * share;
  return above + (below - above) * (down - top);
}

function sampled(picture: Grey, { x, y, width, height, step, angle = 0 }: Grid): Grey {
  const [cos, sin] = [Math.cos(angle) * step, Math.sin(angle) * step];
  const pixels = new Float32Array(width * height);
  for (let row = 0; row < height; row++) {
    const down = row + 0.5 - height / 2;
    for (let column = 0; column < width; column++) {
      const across = column + 0.5 - width / 2;
      pixels[row * width + column] = between(picture, x + across * cos - down * sin, y + across * sin + down * cos);
    }
  }
  return { width, height, pixels };
}

const halves = new WeakMap<Grey, Grey>();

function halved(picture: Grey): Grey {
  const [width, height] = [Math.ceil(picture.width / 2), Math.ceil(picture.height / 2)];
  const half = halves.get(picture) ?? sampled(picture, { x: width, y: height, width, height, step: 2 });
  halves.set(picture, half);
  return half;
}

/** Beyond the picture's edge, the edge is repeated. */
export function cut(picture: Grey, grid: Grid): Grey {
  const { x, y, step } = grid;
  return step < WIDEST_STEP
    ? sampled(picture, grid)
    : cut(halved(picture), { ...grid, x: x / 2, y: y / 2, step: step / 2 });
}

export function longerSide({ width, height }: Pick<Grey, 'width' | 'height'>): number {
  return Math.max(width, height);
}

/** The whole picture with `side` pixels along its longer side, filled out to a multiple of 16 as the networks need. */
export function gridOver(picture: Grey, side: number): Grid {
  const step = longerSide(picture) / side;
  const fit = (length: number): number => 16 * Math.max(1, Math.ceil(length / step / 16 - 0.01));
  return { x: picture.width / 2, y: picture.height / 2, width: fit(picture.width), height: fit(picture.height), step };
}

export function distance(a: Pick<Grid, 'x' | 'y'>, b: Pick<Grid, 'x' | 'y'>): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}
