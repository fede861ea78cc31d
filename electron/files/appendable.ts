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

/** An append-only file. It detects changes by other programs, and never destroys them. */
export class AppendableFile {
  #end: number;
  #hash: Hash;
  /** The bytes that a failed or torn write may have left after `#end`. */
  #remains: Buffer;

  /** Anything in `bytes` from `end` on is left over from a torn write. */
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
   * Returns once the bytes are on disk. Reopens the file each time, to notice if it was deleted.
   * If another program appended to it, a copy is kept first and `found` gets the copy's path.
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
