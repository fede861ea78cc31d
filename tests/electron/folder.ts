import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { onTestFinished } from 'vitest';

export const ROOT = path.resolve(import.meta.dirname, '../..');

/** An empty folder that lasts as long as the test. */
export function freshFolder() {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'knobel-test-'));
  onTestFinished(() => fs.rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  return folder;
}

export function fileWith(contents) {
  const file = path.join(freshFolder(), 'game.jsonl');
  fs.writeFileSync(file, contents);
  return file;
}

/** Every file under a folder, but for the lock and the log, with its bytes. */
export function contentsOf(folder) {
  const files = fs
    .readdirSync(folder, { recursive: true })
    .filter((name) => name !== 'lock' && !name.startsWith('logs'));
  return Object.fromEntries(
    files
      .filter((name) => fs.statSync(path.join(folder, name)).isFile())
      .map((name) => [name.replaceAll(path.sep, '/'), fs.readFileSync(path.join(folder, name), 'latin1')]),
  );
}

export const journalsOf = (folder) =>
  Object.fromEntries(Object.entries(contentsOf(folder)).filter(([name]) => /^(?:tables|tournaments)\//.test(name)));

export function copyOf(folder) {
  const copy = freshFolder();
  fs.cpSync(folder, copy, { recursive: true });
  return copy;
}
