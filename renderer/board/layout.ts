import { leastSize, type LEAST } from '../ui/least';

/** Above this many players, names and counts may shrink to the size of other text. */
const ROOMY_TABLE = 8;
/** The height of the column headings, in units. */
const HEADINGS = 3.4;

/** Each seat shape's size, and the font sizes of its name and count, in multiples of `scale`. */
const SHAPES = {
  line: { width: 17, height: 1, name: 0.74, count: 0.92 },
  stack: { width: 14.5, height: 1.5, name: 0.8, count: 1.2 },
  pair: { width: 11.5, height: 2.1, name: 0.8, count: 1.25 },
  card: { width: 5.4, height: 4.5, name: 0.8, count: 1.25 },
} as const;

export interface Sizes {
  readonly shape: keyof typeof SHAPES;
  readonly columns: number;
  /** True if there is no room to put a hand's name above its note. */
  readonly oneLine: boolean;
  /** This and the following fields are in pixels. The headings' height is 0 where there are none. */
  readonly headings: number;
  readonly gap: number;
  /** One seat's. */
  readonly width: number;
  readonly height: number;
  readonly scale: number;
  readonly name: number;
  readonly leastName: number;
  readonly count: number;
  readonly label: number;
  readonly note: number;
  readonly leastText: number;
}

type Option = Pick<Sizes, 'shape' | 'columns' | 'headings' | 'scale' | 'width' | 'height'>;

/** Whether a crowded table's names would come to less than about 13 pixels, as they do on a phone. */
export function isTooSmall(unit: number, players: number): boolean {
  return players > ROOMY_TABLE && unit < 4.4;
}

/** Picks the shape that draws the seats largest. `unit` is 1% of the board's shorter side. */
export function layOut(width: number, height: number, players: number, unit: number): Sizes {
  const roomy = players <= ROOMY_TABLE;
  const gap = unit * (players < 7 ? 1 : 0.45);
  const share = (room: number, parts: number): number => (room - gap * (parts - 1)) / parts;
  const fit = (shape: Sizes['shape'], columns: number, headings = 0): Option => {
    const seat = { width: share(width, columns), height: share(height - headings, players / columns) };
    const scale = Math.min(seat.width / SHAPES[shape].width, seat.height / SHAPES[shape].height);
    return { shape, columns, headings, scale, ...seat };
  };
  // The stack shape shows no mats, so only crowded tables use it.
  const crowdOnly = roomy ? [] : [fit('stack', 1)];
  const options = [fit('line', 1, unit * HEADINGS), fit('pair', 1), fit('card', 1), fit('card', players), ...crowdOnly];
  const best = options.reduce((largest, option) => (option.scale > largest.scale ? option : largest));

  const { shape, scale } = best;
  const least = (kind: keyof typeof LEAST): number => leastSize(roomy ? kind : 'text', unit);
  const [label, note] = [Math.max(scale * 0.46, least('text')), Math.max(scale * 0.34, least('text'))];
  const statusHeight = shape === 'line' ? best.height * 0.92 : scale;
  return {
    ...best,
    oneLine: shape === 'stack' || label + note > statusHeight,
    gap,
    name: Math.max(scale * SHAPES[shape].name, least('name')),
    leastName: least('name'),
    count: Math.max(scale * SHAPES[shape].count, least('count')),
    label,
    note,
    leastText: least('text'),
  };
}
