import path from 'node:path';
import { causes } from '../../../text/causes';
import { jsonIn } from '../../files/json';
import { entriesOf, type NamedBytes, type ZipEntry } from '../../files/zip';
import { isLitter } from '../folder/file-kinds';
import {
  BACKUP_VERSION,
  BadBackup,
  foreignFile,
  labelled,
  manifest,
  MANIFEST_PATH,
  MAX_FILE_MEGABYTES,
  RESTORABLE,
  tooLarge,
  type Manifest,
  type ReadOptions,
} from './format';

function read(entry: ZipEntry): Promise<Buffer> {
  if (entry.size > MAX_FILE_MEGABYTES * 1e6) throw tooLarge(entry.path);
  return entry.read();
}

/** If the backup was unzipped and zipped again, its files may be inside an extra `folder`. */
export async function manifestOf(file: string): Promise<Manifest & { readonly folder: string }> {
  for await (const entry of entriesOf(file)) {
    if (path.posix.basename(entry.path) !== MANIFEST_PATH) continue;
    const value = jsonIn((await read(entry)).toString());
    if ((labelled.safeParse(value).data?.version ?? 0) > BACKUP_VERSION) throw new BadBackup('newer');
    const { data } = manifest.safeParse(value);
    if (!data) throw new BadBackup('damaged', causes.badManifest(MANIFEST_PATH));
    return { ...data, folder: entry.path.slice(0, -MANIFEST_PATH.length) };
  }
  throw new BadBackup('not-backup');
}

export async function* filesOfZip(file: string, { wanted, progress }: ReadOptions): AsyncGenerator<NamedBytes> {
  const { folder } = await manifestOf(file);
  for await (const entry of entriesOf(file)) {
    const inner = entry.path.startsWith(folder) ? entry.path.slice(folder.length) : '';
    progress?.(entry.share);
    if (inner === MANIFEST_PATH || isLitter(entry.path.replace(folder, ''))) continue;
    if (!RESTORABLE.test(inner)) throw foreignFile();
    if (wanted?.(inner) ?? true) yield { path: inner, bytes: await read(entry) };
  }
}
