import path from 'node:path';
import type { Failure } from '../../../protocol/failure';
import { addFolder, exists, namesIn, readStream, sizeOf, sizesIn, statOf } from '../../files/disk';
import { discard, streamWhole } from '../../files/durable';
import { causeOf } from '../../files/errors';
import { BACKUPS_FOLDER, kindOf } from '../folder/file-kinds';
import { DAILIES_KEPT, type Backups } from './backups';
import type { Stores } from './stores';

const NAME = 'Knobel backups';

function isWithin(folder: string, parent: string): boolean {
  const way = path.relative(parent, folder);
  return way.split(path.sep)[0] !== '..' && !path.isAbsolute(way);
}

/** Makes a new subfolder, so that another PC's backups are never pruned and an unplugged stick doesn't look empty. */
export function makeSecondFolder(data: string, named: string): { folder: string } | Failure {
  // Windows copies a path in quotes.
  const parent = named.trim().replace(/^"(.*)"$/, '$1');
  try {
    if (!path.isAbsolute(parent)) return { code: 'bad-folder', why: 'relative', detail: '' };
    if (isWithin(parent, data)) return { code: 'bad-folder', why: 'in-data', detail: '' };
    if (!statOf(parent)?.isDirectory()) return { code: 'bad-folder', why: 'missing', detail: '' };
    let folder = path.join(parent, NAME);
    for (let number = 2; exists(folder); number++) folder = path.join(parent, `${NAME} ${number}`);
    addFolder(folder);
    return { folder };
  } catch (error) {
    return { code: 'bad-folder', why: 'refused', detail: causeOf(error) };
  }
}

/** Earlier second folders beside this one, which may hold this PC's older backups. */
export function earlierSecondFolders(folder: string | null): string[] {
  if (folder === null) return [];
  const parent = path.dirname(folder);
  const siblings = namesIn(parent).filter((name) => name.startsWith(NAME) && name !== path.basename(folder));
  return siblings.map((name) => path.join(parent, name));
}

/** Copies the dailies to `folder`, and returns the names of the other files there. */
async function mirror(backups: Backups, folder: string, stale: readonly string[]): Promise<string[]> {
  const sizes = await sizesIn(folder);
  const dailies = backups.names().flatMap(({ name, kind }) => (kind === 'daily' ? name : []));
  const others = [...sizes.keys()].filter((name) => !dailies.includes(name));
  // Where the data folder has lost its backups, the copies stay until there are enough new ones.
  const surplus = others
    .filter((name) => name.includes('-daily-') && kindOf(`${BACKUPS_FOLDER}/${name}`) === 'backup')
    .sort()
    .reverse()
    .slice(Math.max(0, DAILIES_KEPT - dailies.length));
  for (const name of surplus) discard(path.join(folder, name));
  for (const name of dailies) {
    const file = backups.fileOf(name);
    if (sizes.get(name) === sizeOf(file) && !stale.includes(name)) continue;
    // A backup that has been damaged here must not replace its good copy.
    if (!(await backups.summaryOf(name))) {
      if (sizes.has(name)) others.push(name);
      continue;
    }
    const source = readStream(file);
    await streamWhole(path.join(folder, name), source).finally(() => source.destroy());
  }
  return others.filter((name) => !surplus.includes(name));
}

/** Copies the dailies there, `stale` ones always. Returns the other files there, or the folder if it is unreachable. */
export async function copyToSecondFolder(
  { settings, notices, backups }: Stores,
  stale: readonly string[] = [],
): Promise<string[]> {
  const folder = settings.current.secondFolder;
  try {
    const others = folder === null ? [] : (await mirror(backups, folder, stale)).map((name) => path.join(folder, name));
    notices.setCondition('second-folder-failed', null);
    return others;
  } catch (error) {
    const failed = { kind: 'second-folder-failed', folder: folder ?? '', cause: causeOf(error) } as const;
    notices.setCondition('second-folder-failed', failed);
    return [failed.folder];
  }
}
