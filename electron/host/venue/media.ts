import { createHash } from 'node:crypto';
import path from 'node:path';
import type { EncodedFile } from '../../../protocol/venue';
import { readFile, statOf } from '../../files/disk';
import { discard, makeFolder, writeWhole } from '../../files/durable';
import type { Settings } from '../settings/format';

/** The venue's own pictures and sounds, copied in so that they still work once the USB stick has gone. */
export class MediaFolder {
  readonly #folder: string;
  readonly #cache = new Map<string, { readonly stamp: string; readonly held: WeakRef<EncodedFile> }>();

  constructor(data: string) {
    this.#folder = path.join(data, 'media');
  }

  add(bytes: Uint8Array): string {
    const id = createHash('sha256').update(bytes).digest('hex').slice(0, 32);
    makeFolder(this.#folder);
    writeWhole(path.join(this.#folder, id), bytes);
    return id;
  }

  /** Every screen asks for a new logo at once, so they share one cached object while it is in use. */
  encoded(id: string): EncodedFile {
    const file = path.join(this.#folder, id);
    const found = statOf(file);
    if (!found) return { bytes: null };
    const [stamp, last] = [`${found.size} ${found.mtimeMs}`, this.#cache.get(id)];
    const encoded = (last?.stamp === stamp ? last.held.deref() : null) ?? { bytes: readFile(file).toString('base64') };
    this.#cache.set(id, { stamp, held: new WeakRef(encoded) });
    return encoded;
  }

  /** One file may serve as the logo and as a sponsor's picture. */
  removeIfUnused(id: string, { media, onAir }: Settings): void {
    const used = [...Object.values(media), ...onAir.sponsors.map(({ picture }) => picture)];
    if (used.every((file) => file?.id !== id)) discard(path.join(this.#folder, id));
  }
}
