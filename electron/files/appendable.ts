import { createHash, type Hash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { causes } from '../../text/causes';
import { logLines } from '../../text/log-lines';
import { exists, orWarn } from './disk';
import { keepCopy, withFile, writeAt } from './durable';

function hashOf(bytes: Uint8Array): Hash {
  return createHash('sha1').update(bytes);
}

/** A file that only grows. It notices what another program has done to it, and destroys none of that. */
export class AppendableFile {
  #end: number;
  #hash: Hash;
  /** What is known to lie beyond the end. */
  #remains: Buffer;

  /** Of `bytes`, all from `end` on is the remains of a torn write. */
  constructor(
    private readonly file: string,
    bytes: Buffer,
    end = bytes.length,
  ) {
    this.#end = end;
    this.#hash = hashOf(bytes.subarray(0, end));
    this.#remains = Buffer.from(bytes.subarray(end));
  }

  /**
   * Returns once the bytes are on disk. Opening afresh each time is what notices a file that has gone. If something
   * was added meanwhile, the file is copied first, and `found` is told where to.
   */
  append(bytes: Buffer, found: (keptAt: string) => void): void {
    if (!exists(this.file)) throw new Error(causes.fileGone(path.basename(this.file)));
    withFile(this.file, 'r+', (descriptor) => {
      if (fs.fstatSync(descriptor).size !== this.#end) this.#cutBack(descriptor, found);
      try {
        writeAt(descriptor, bytes, this.#end);
        fs.fdatasyncSync(descriptor);
      } catch (error) {
        this.#remains = bytes;
        orWarn(logLines.notTakenOut(this.file), () => fs.ftruncateSync(descriptor, this.#end));
        throw error;
      }
    });
    this.#end += bytes.length;
    this.#hash.update(bytes);
    this.#remains = Buffer.alloc(0);
  }

  #cutBack(descriptor: number, found: (keptAt: string) => void): void {
    const bytes = fs.readFileSync(descriptor);
    if (!hashOf(bytes.subarray(0, this.#end)).digest().equals(this.#hash.copy().digest())) {
      throw new Error(causes.fileChanged(path.basename(this.file)));
    }
    const beyond = bytes.subarray(this.#end);
    if (!beyond.equals(this.#remains.subarray(0, beyond.length))) found(keepCopy(this.file, 'changed'));
    // Nothing proves that half a line is Knobel's own, so that is kept too.
    else if (/[^\0\s]/.test(beyond.toString('latin1'))) keepCopy(this.file, 'torn');
    fs.ftruncateSync(descriptor, this.#end);
  }
}
