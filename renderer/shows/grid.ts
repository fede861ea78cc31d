import { range } from '../../engine/list';

/** In pixels for the available space, and in ems for a tile. */
export interface Box {
  readonly width: number;
  readonly height: number;
}

export interface Grid {
  readonly columns: number;
  readonly rows: number;
  /** The font size, in pixels. */
  readonly size: number;
  readonly perPage: number;
}

function onOnePage(room: Box, tile: Box, count: number, largest: number): Grid {
  const options = range(1, count).map((columns) => {
    const rows = Math.ceil(count / columns);
    const size = Math.min(room.width / columns / tile.width, room.height / rows / tile.height, largest);
    return { columns, rows, size, perPage: count };
  });
  return options.reduce((best, option) => (option.size > best.size ? option : best));
}

/** The largest text that fits. Rather than go below `least`, the tiles are spread evenly over several pages. */
export function gridFor(room: Box, tile: Box, count: number, least: number, largest: number): Grid {
  const fitting = (side: keyof Box): number => Math.floor(room[side] / (tile[side] * least)) || 1;
  // `least` is 0 until the screen is measured, which makes `fitting` infinite.
  const pages = Math.max(1, Math.ceil(count / (fitting('width') * fitting('height'))));
  return onOnePage(room, tile, count > 0 ? Math.ceil(count / pages) : 1, largest);
}
