import { SvelteMap } from 'svelte/reactivity';
import type { Glance } from '../../engine/glance';
import { isFailure } from '../../protocol/failure';
import type { WallTable } from '../../protocol/table';
import type { Link } from './link.svelte';

export interface WallEntry {
  readonly glance: Glance | null;
  /** When its last entry was made, by this page's clock. */
  readonly enteredAt: number | null;
}

/** A live summary of every table in use. Updates while the calling component is mounted and `link` is not null. */
export function watchWall(link: () => Link | null): ReadonlyMap<number, WallEntry> {
  const tables = new SvelteMap<number, WallEntry>();
  const see = ({ id, glance, quietMs }: WallTable): void => {
    tables.set(id, { glance, enteredAt: quietMs === null ? null : performance.now() - quietMs });
  };
  $effect(() => {
    const line = link();
    if (!line || line.failure) return undefined;
    line.onWall = see;
    // This can only fail if the connection is down, which is shown elsewhere.
    void line.call('watchWall', { watching: true }).then((wall) => {
      if (isFailure(wall)) return;
      tables.clear();
      wall.tables.forEach(see);
    });
    return () => {
      line.onWall = null;
      void line.call('watchWall', { watching: false });
    };
  });
  return tables;
}
