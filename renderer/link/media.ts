import type { Media, Slot } from '../../electron/host/messages';
import { failed, type Link } from './link.svelte';

/** One of the venue's files, or null where it has gone missing or the host can't be reached. */
export async function fetchMedia(link: Link, { id, type }: NonNullable<Media[Slot]>): Promise<Blob | null> {
  const file = await link.call('media', { id });
  if (failed(file) || file.bytes === null) return null;
  return new Blob([Uint8Array.from(atob(file.bytes), (byte) => byte.charCodeAt(0))], { type });
}
