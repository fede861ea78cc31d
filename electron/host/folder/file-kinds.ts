import path from 'node:path';
import { MAX_TABLES } from '../../../protocol/limits';
import { entriesIn } from '../../files/disk';

export const SETTINGS_PATH = 'settings.json';
export const SETTINGS_COPY_PATH = 'settings-copy.json';
export const INVENTORY_PATH = 'inventory.jsonl';
export const BOOK_PATH = 'club-book.jsonl';
export const BACKUPS_FOLDER = 'backups';

/** The paths of Knobel's own files, relative to the data folder and with forward slashes. */
const OWN = {
  game: /^tables\/\d+\/(?:\d{6}|[1-9]\d{6,})\.jsonl$/,
  tournament: /^tournaments\/\d{6}\.jsonl$/,
  floor: /^tables\/\d+\/rev-floor-\d+$/,
  media: /^media\/[0-9a-f]{32}$/,
  settings: /^settings(?:-copy)?\.json$/,
  book: /^club-book\.jsonl$/,
  inventory: /^inventory\.jsonl$/,
  backup: /^backups\/\d+-(?:daily|before-restore)-\d{4}-\d\d-\d\d\.(?:zip|knobel-backup)$/,
  transfer: /^backups\/transfer-[0-9a-f]{16}$/,
  other: /^(?:lock|history\/index-\d\.jsonl|logs\/knobel(?:\.old)?\.log)$/,
} as const;

/** `set-aside` is a copy of a damaged or changed file, and `partial` an interrupted write. A `stray` is not ours. */
export type FileKind = keyof typeof OWN | 'set-aside' | 'partial' | 'stray';

const SET_ASIDE = /\.(?:damaged(?:-rev-\d+)?|changed|older|torn|unreadable)(?:\.\d+)?$/;
/** The settings library writes the `tmp-` files. */
const PARTIAL = /\.(?:partial|tmp-[0-9a-f]{16})$/;

const FOLDERS = ['tables', 'tournaments', 'media', BACKUPS_FOLDER, 'history', 'logs'];
/** Chromium's files, and staged files. */
const UNSEEN = /^(?:desktop|\.knobel-.*)$/;

export interface DataFile {
  readonly path: string;
  readonly kind: FileKind;
}

export function isTableName(name: string): boolean {
  return /^[1-9]\d*$/.test(name) && Number(name) <= MAX_TABLES;
}

export function kindOf(file: string): FileKind {
  const [top, table = ''] = file.split('/');
  if (top === 'tables' && !isTableName(table)) return 'stray';
  if (PARTIAL.test(file)) return kindOf(file.replace(PARTIAL, '')) === 'stray' ? 'stray' : 'partial';
  if (SET_ASIDE.test(file)) return kindOf(file.replace(SET_ASIDE, '')) === 'stray' ? 'stray' : 'set-aside';
  return (Object.keys(OWN) as (keyof typeof OWN)[]).find((kind) => OWN[kind].test(file)) ?? 'stray';
}

/** What file managers and sync clients leave in every folder. */
export function isLitter(file: string): boolean {
  return /(?:^|\/)(?:\.[^/]+|desktop\.ini|thumbs\.db|__MACOSX)(?:\/|$)/i.test(file);
}

/** Everything in the data folder. A stray folder is listed, and not entered. */
export function filesIn(data: string, folder = ''): DataFile[] {
  return entriesIn(path.join(data, folder)).flatMap((entry): DataFile[] => {
    const inner = path.posix.join(folder, entry.name);
    const isOwnFolder = folder === 'tables' ? isTableName(entry.name) : FOLDERS.includes(inner);
    if (UNSEEN.test(inner)) return [];
    // A sync client's placeholder looks like a link, whether it is a file or a folder.
    if (isOwnFolder && !entry.isFile()) return filesIn(data, inner);
    return [{ path: inner, kind: entry.isDirectory() ? 'stray' : kindOf(inner) }];
  });
}

/** Strays that someone may take for Knobel's, such as a sync client's conflicted copy. */
export function strayLookalikes(files: readonly DataFile[]): string[] {
  const looksOurs = /^(?:settings|inventory|club-book|tables|tournaments|media|backups)/i;
  return files.flatMap(({ path, kind }) => (kind === 'stray' && looksOurs.test(path) && !isLitter(path) ? path : []));
}
