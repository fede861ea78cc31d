import fs from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { filesOf } from '../../../../electron/host/backup/read';
import { saveBackup } from '../../../../electron/host/backup/save';
import { entriesOf, zipped } from '../../../../electron/files/zip';
import { fileWith, freshFolder } from '../../folder';

/** What a restore answers when nothing is in its way. */
export const DONE = { waiting: null };

export async function saved({ host }) {
  const file = path.join(freshFolder(), 'backup.zip');
  await saveBackup(host, file);
  return file;
}

export const newestKept = ({ host: { backups } }) => backups.fileOf(backups.names()[0].name);

export async function textsIn(backup) {
  const texts = {};
  for await (const { path, bytes } of filesOf(backup)) texts[path] = bytes.toString();
  return texts;
}

/** The archive, unpacked and packed again with `change` applied to its files, which are bytes by name. */
export async function repacked(backup, change) {
  const files = {};
  for await (const entry of entriesOf(backup)) files[entry.path] = await entry.read();
  const changed = Object.entries(change(files)).map(([path, bytes]) => ({ path, bytes: Buffer.from(bytes) }));
  const file = fileWith('');
  await fs.promises.writeFile(file, zipped(changed));
  return file;
}

/** A backup as the first release saved it, with `change` applied to its texts by name. */
export async function firstFormat(pub, change = (texts) => texts) {
  const { 'inventory.jsonl': _, ...texts } = await textsIn(await saved(pub));
  const files = Object.entries(change(texts)).map(([path, data]) => ({ path, encoding: 'utf8', data }));
  return fileWith(
    gzipSync([{ knobel: 'backup', version: 1 }, ...files].map((line) => JSON.stringify(line)).join('\n')),
  );
}
