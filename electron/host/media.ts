import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { makeFolder, writeWhole } from '../files/durable';

/** The venue's own pictures and sounds, copied in so that they still work once the USB stick has gone. */
export class MediaFolder {
  readonly #folder: string;

  constructor(data: string) {
    this.#folder = path.join(data, 'media');
  }

  /** Returns the id to find it by. */
  add(bytes: Uint8Array): string {
    const id = createHash('sha256').update(bytes).digest('hex').slice(0, 32);
    makeFolder(this.#folder);
    writeWhole(path.join(this.#folder, id), bytes);
    return id;
  }

  read(id: string): Buffer | null {
    const file = path.join(this.#folder, id);
    return fs.existsSync(file) ? fs.readFileSync(file) : null;
  }

  remove(id: string): void {
    fs.rmSync(path.join(this.#folder, id), { force: true });
  }
}
