const MAX_LINE_BYTES = 256;

const CR = 0x0d;
const LF = 0x0a;

/** Cuts a stream of bytes into whole lines, in a fixed amount of memory. */
export class LineSplitter {
  readonly #line = Buffer.alloc(MAX_LINE_BYTES);
  #length = 0;

  /** The lines that `bytes` complete, empty ones aside. Null stands for one that was too long to keep. */
  cut(bytes: Uint8Array): (string | null)[] {
    const lines: (string | null)[] = [];
    for (const byte of bytes) {
      if (byte !== CR && byte !== LF) {
        if (this.#length < MAX_LINE_BYTES) this.#line[this.#length] = byte;
        this.#length++;
      } else if (this.#length > 0) {
        lines.push(this.#length > MAX_LINE_BYTES ? null : this.#line.toString('utf8', 0, this.#length));
        this.#length = 0;
      }
    }
    return lines;
  }
}
