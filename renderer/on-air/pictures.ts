import type { Sponsor } from '../../protocol/on-air';
import type { Link } from '../link/link.svelte';
import { fetchMedia } from '../link/media';
import { pictureUrl } from '../ui/logo.svelte';

const urls = new Map<string, Promise<string | null>>();

/** Each is fetched once, when it is first shown. Null if it is missing, in which case the next showing tries again. */
export async function pictureOf(link: Link, picture: NonNullable<Sponsor['picture']>): Promise<string | null> {
  const loading = urls.get(picture.id) ?? fetchMedia(link, picture).then(pictureUrl);
  urls.set(picture.id, loading);
  const url = await loading;
  if (!url) urls.delete(picture.id);
  return url;
}
