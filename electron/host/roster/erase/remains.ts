import path from 'node:path';
import { logLines } from '../../../../text/log-lines';
import { decodeText } from '../../../files/decode';
import { namesIn, readFileAsync, statOf } from '../../../files/disk';
import { causeOf } from '../../../files/errors';
import { MAX_FILE_MEGABYTES } from '../../backup/format';
import { filesOf, packingAt } from '../../backup/read';

type Scrub = (text: string) => string;

async function search(file: string, scrub: Scrub): Promise<boolean> {
  const mentions = (text: string): boolean => scrub(text) !== text;
  const found = statOf(file);
  if (found?.isDirectory()) {
    for (const name of namesIn(file)) if (await search(path.join(file, name), scrub)) return true;
    return false;
  }
  if (!found?.isFile()) return !found;
  if (!packingAt(file)) {
    const bytes = found.size > MAX_FILE_MEGABYTES * 1e6 ? null : await readFileAsync(file);
    // A wrong guess at the encoding would call the file clean.
    return !bytes || ['utf-8', 'utf-16', 'windows-1252'].some((encoding) => mentions(decodeText(bytes, encoding)));
  }
  for await (const { bytes } of filesOf(file, { wanted: (name) => !name.startsWith('media/') })) {
    if (mentions(bytes.toString())) return true;
  }
  return false;
}

/** Searches a file or folder for the name. True also if it can't be searched. */
export async function mayHoldName(file: string, scrub: Scrub): Promise<boolean> {
  try {
    return await search(file, scrub);
  } catch (error) {
    console.warn(logLines.notSearched(file, causeOf(error)));
    return true;
  }
}
