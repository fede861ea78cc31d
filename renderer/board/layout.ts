/** The least font sizes that read from six metres, in hundredths of the screen's shorter side. */
export const LEAST = { text: 3, name: 5.5, count: 8 } as const;

/** Above this many players, names and counts may go down to the size of other text. */
const ROOMY_TABLE = 8;

/** The room that each way of drawing a seat needs, in multiples of its scale. */
const SHAPES = {
  line: { width: 17, height: 1 },
  pair: { width: 9.6, height: 2.2 },
  card: { width: 5.2, height: 4.3 },
} as const;

export interface Layout {
  readonly shape: keyof typeof SHAPES;
  readonly columns: number;
  /** The rest are pixels. */
  readonly gap: number;
  readonly scale: number;
  readonly name: number;
  readonly leastName: number;
  readonly count: number;
  readonly leastText: number;
}

/** Picks whichever shape draws the seats largest in the room there is. `unit` is a hundredth of the shorter side. */
export function layOut(width: number, height: number, players: number, unit: number): Layout {
  const roomy = players <= ROOMY_TABLE;
  const gap = unit * (players < 7 ? 1 : 0.45);
  const fit = (shape: Layout['shape'], columns: number): Pick<Layout, 'shape' | 'columns' | 'scale'> => {
    const share = (room: number, parts: number): number => (room - gap * (parts - 1)) / parts;
    const across = share(width, columns) / SHAPES[shape].width;
    return { shape, columns, scale: Math.min(across, share(height, players / columns) / SHAPES[shape].height) };
  };
  const options = [fit('line', 1), fit('pair', 1), fit('card', 1), fit('card', players)];
  const best = options.reduce((largest, option) => (option.scale > largest.scale ? option : largest));

  // A hair over each limit, so that rounding never lands below it.
  const least = (size: number): number => (roomy ? size : LEAST.text) * unit * 1.005;
  return {
    ...best,
    gap,
    name: Math.max(best.scale * 0.72, least(LEAST.name)),
    leastName: least(LEAST.name),
    count: Math.max(best.scale * (best.shape === 'line' ? 0.95 : 1.25), least(LEAST.count)),
    leastText: least(LEAST.text),
  };
}
