import { isFailure } from '../../protocol/failure';
import { fromBase64 } from '../ui/files';
import type { Link } from './link.svelte';

/** One of the venue's files, or null where it has gone missing or the host can't be reached. */
export async function fetchMedia(link: Link, { id, type }: { id: string; type: string }): Promise<Blob | null> {
  const file = await link.call('media', { id });
  return isFailure(file) || file.bytes === null ? null : fromBase64(file.bytes, type);
}
