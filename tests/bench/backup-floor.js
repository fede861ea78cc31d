// The least that a backup takes: each file deflated and written, or inflated, written and synced. Nothing is checked.
import fs from 'node:fs';
import path from 'node:path';
import { deflateRawSync, inflateRawSync } from 'node:zlib';

const [job, from, to] = process.argv.slice(2);
const length = Buffer.alloc(4);

if (job === 'pack') {
  const packed = fs.openSync(to, 'w');
  for (const name of fs.readdirSync(from)) {
    const bytes = deflateRawSync(fs.readFileSync(path.join(from, name)));
    length.writeUInt32LE(bytes.length);
    fs.writevSync(packed, [length, bytes]);
  }
  fs.fsyncSync(packed);
} else {
  const packed = fs.openSync(from, 'r');
  fs.mkdirSync(to);
  for (let number = 1; fs.readSync(packed, length) > 0; number++) {
    const bytes = Buffer.alloc(length.readUInt32LE());
    fs.readSync(packed, bytes);
    fs.writeFileSync(path.join(to, String(number)), inflateRawSync(bytes), { flush: true });
  }
}
