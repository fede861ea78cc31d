// Holds files as a virus scanner does, so that nobody else can open, rename or delete them.
// `scanner.js FOLDER STOP` holds each file in FOLDER for 100 ms whenever it has changed, and prints its name.
// `scanner.js FILE STOP` holds that one file. Both go on until the file STOP exists.
import fs from 'node:fs';
import path from 'node:path';

const EXCLUSIVE = 0x10000000;
const HOLD_MS = 100;

const [target, stop] = process.argv.slice(2);
const scanned = new Map();

function hold(file) {
  const descriptor = fs.openSync(file, EXCLUSIVE);
  console.log(`holding ${file}`);
  return () => fs.closeSync(descriptor);
}

function scan(folder) {
  try {
    for (const entry of fs.readdirSync(folder, { withFileTypes: true })) {
      const file = path.join(folder, entry.name);
      if (entry.isDirectory()) scan(file);
      else scanIfChanged(file);
    }
  } catch (error) {
    // Knobel has moved it meanwhile.
    if (!['ENOENT', 'EPERM'].includes(error.code)) throw error;
  }
}

function scanIfChanged(file) {
  try {
    const { mtimeMs, size } = fs.statSync(file);
    if (scanned.get(file) === `${mtimeMs} ${size}`) return;
    setTimeout(hold(file), HOLD_MS);
    scanned.set(file, `${mtimeMs} ${size}`);
  } catch (error) {
    // Knobel has it open, or has moved it.
    if (!['EBUSY', 'ENOENT', 'EPERM'].includes(error.code)) throw error;
  }
}

const isFolder = fs.statSync(target).isDirectory();
if (!isFolder) hold(target);
setInterval(() => (fs.existsSync(stop) ? process.exit() : isFolder && scan(target)), 5);
