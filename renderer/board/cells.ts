import type { Depth } from '../../engine/types';
import type { Sizes } from './layout';

export const RECENT_SHOWN = 6;

export type CellName = 'who' | 'dice' | 'status' | 'tally' | 'recent' | 'pile' | 'count' | 'held';

/** In pixels, from the seat's corner. */
export interface Box {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

/** Where each part of a seat goes. One that is unknown at this depth, or has no room, is absent. */
export type Cells = Partial<Record<CellName, Box>>;

export interface Contents {
  readonly depth: Depth;
  /** The width that the longest name needs, with its badges. */
  readonly names: number;
  /** The width of the longest tally in ems, or 0 if nobody has one. */
  readonly tallies: number;
  readonly legs: number;
}

interface Column {
  readonly cell: CellName;
  readonly width: number;
  /** Its share of any width left over. A growing column also gives way when width is short. */
  readonly grows?: number;
  /** Columns are dropped in this order until the rest fit. */
  readonly dropped?: number;
}

/** Lays columns side by side in `band`. */
function spread(wanted: readonly (Column | false)[], band: Box, gap: number): Cells {
  const columns = wanted.filter((column) => column !== false);
  const spare = columns.reduce((left, { width }) => left - width - gap, band.width + gap);
  const [first] = columns.filter(({ dropped }) => dropped).sort((a, b) => (a.dropped ?? 0) - (b.dropped ?? 0));
  if (spare < 0 && first) {
    const rest = columns.filter((column) => column !== first);
    return spread(rest, band, gap);
  }
  const shares = columns.reduce((sum, { grows = 0 }) => sum + grows, 0);
  const cells: Cells = {};
  let { left } = band;
  for (const { cell, width, grows } of columns) {
    const box = { ...band, left, width: width + (grows ? (spare * grows) / shares : 0) };
    cells[cell] = box;
    left += box.width + gap;
  }
  return cells;
}

/** The width of a seat's number. */
export function numberWidth({ scale, leastText }: Sizes): number {
  return Math.max(scale * 0.7, leastText * 1.5);
}

/** The font size of a tally. Scored by legs, it is most of what there is to show. */
export function tallySize({ label, note }: Sizes, depth: Depth): number {
  return depth === 'legs' ? Math.max(note, label * 0.95) : note;
}

function columnsOf(sizes: Sizes, { depth, names, tallies, legs }: Contents): Record<CellName, Column | false> {
  const { shape, scale, leastText, oneLine, count, note } = sizes;
  const piles = depth !== 'legs';
  const status = oneLine ? Math.min(leastText * 14.5, sizes.width * 0.4) : Math.max(scale * 3.1, leastText * 9);
  const who = numberWidth(sizes) + Math.max(names, scale * 3);
  return {
    who: { cell: 'who', width: who, grows: 1 },
    dice: depth === 'dice' && { cell: 'dice', width: scale * (shape === 'card' ? 3.3 : 2.65) },
    status: { cell: 'status', width: status, grows: shape === 'card' || shape === 'stack' || !piles ? 1 : 0 },
    tally: tallies > 0 && {
      cell: 'tally',
      width: tallies * tallySize(sizes, depth),
      grows: piles || shape === 'stack' ? 0 : 0.6,
      dropped: 2,
    },
    recent: piles && { cell: 'recent', width: RECENT_SHOWN * note * (depth === 'dice' ? 1.2 : 1.6), dropped: 1 },
    pile: piles && { cell: 'pile', width: scale * 1.3, grows: 2, dropped: 3 },
    count: piles && { cell: 'count', width: count * 1.05 },
    held: !piles && { cell: 'held', width: legs * scale * (shape === 'line' ? 1.5 : 1.8) },
  };
}

export function cellsOf(sizes: Sizes, contents: Contents): Cells {
  const { shape, scale, width, height } = sizes;
  const { who, dice, status, tally, recent, pile, count, held } = columnsOf(sizes, contents);
  const gap = scale * 0.2;
  const whole = { left: 0, top: 0, width: width - gap, height };
  /** A band between two fractions of the seat's height. All but the name's are indented. */
  const band = (from: number, to: number, right = whole.width): Box => {
    const left = from === 0 ? 0 : gap;
    return { left, top: from * height, width: right - left, height: (to - from) * height };
  };
  if (shape === 'line') return spread([who, dice, status, tally, recent, pile, count, held], whole, gap);
  if (shape === 'card') {
    return {
      ...spread([who], band(0, 0.25, width), gap),
      ...spread([dice, recent], band(0.26, 0.52), gap),
      ...spread([status, tally], held ? band(0.28, 0.58) : band(0.52, 0.75), gap),
      ...spread([pile, count, held], band(held ? 0.6 : 0.75, 0.99), gap),
    };
  }
  const stacked = shape === 'stack';
  const beside = stacked ? [status, dice, !dice && tally, count, held] : [who, count, held];
  const outer = spread(beside, whole, gap);
  const right = (outer.status ?? outer.who)?.width;
  const [upper, lower] = stacked
    ? [[who], [status]]
    : [
        [who, tally, recent],
        [dice, status, pile],
      ];
  const middle = stacked ? 0.6 : 0.5;
  return { ...outer, ...spread(upper, band(0, middle, right), gap), ...spread(lower, band(middle, 1, right), gap) };
}

/** Places an element on its box. Not a `style` attribute, which the content security policy forbids. */
export function placed({ left, top, width, height }: Box): (element: HTMLElement) => void {
  return ({ style }) => {
    Object.assign(style, { left: `${left}px`, top: `${top}px`, width: `${width}px`, height: `${height}px` });
  };
}
