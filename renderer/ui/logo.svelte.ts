import type { Media } from '../../protocol/venue';
import type { Link } from '../link/link.svelte';
import { fetchMedia } from '../link/media';

/** An object URL for the image, or null if it can't be decoded. */
export async function pictureUrl(file: Blob | null): Promise<string | null> {
  if (!file) return null;
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  return image.decode().then(
    () => image.src,
    () => {
      URL.revokeObjectURL(image.src);
      return null;
    },
  );
}

export async function isPicture(file: Blob): Promise<boolean> {
  const url = file.type.startsWith('image/') ? await pictureUrl(file) : null;
  if (url) URL.revokeObjectURL(url);
  return url !== null;
}

export class Logo {
  url = $state<string | null>(null);
  broken = $state(false);
  #id?: string;

  constructor(private readonly link: Link) {}

  async follow(logo: Media['logo']): Promise<void> {
    if (logo?.id === this.#id) return;
    this.#id = logo?.id;
    const url = await pictureUrl(logo ? await fetchMedia(this.link, logo) : null);
    if (logo?.id !== this.#id) return;
    if (this.url) URL.revokeObjectURL(this.url);
    this.url = url;
    this.broken = logo !== undefined && url === null;
  }
}
