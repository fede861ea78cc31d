/** Technical causes, to follow a colon. They stay English in every language. */
export const causes = {
  tooLarge: (megabytes: number) => `it is over ${megabytes} MB`,
  fileTooLarge: (what: string, megabytes: number) => `${what} is over ${megabytes} MB`,
  foreignFile: 'it lists a file that no backup holds',
  notBackup: 'it is not a backup',
  newerBackup: 'it is from a newer Knobel',
  noGame: (journal: string) => `${journal} holds no game`,
  noSettings: 'it holds no settings',
  badSettings: 'its settings can’t be read',
  badManifest: (name: string) => `its ${name} can’t be read`,
  endMissing: 'its end is missing',
  badChecksum: (name: string) => `the checksum of ${name} is wrong`,
  closedMeanwhile: 'Knobel was closed meanwhile',
  neverQuiet: 'entries kept coming in meanwhile',
  folderInTheWay: (name: string) => `a folder is in the way of ${name}`,
  noBetterCopy: 'no kept backup has a better copy',
  stillReplacing: (cause: string) => `Knobel is still replacing its files, as ${cause}`,
  noTransfer: 'no backup is on its way',
  cutShort: 'it was cut short',
  notJsonType: 'its Content-Type must be application/json',
  notJson: (complaint: string) => `it is not JSON (${complaint})`,
  unknownCall: 'name must be a known call',
  noSuchAddress: 'this PC has no such address',
  portInUse: 'another program is using it',
  damagedAt: (file: string, line: number) => `${file} is damaged at line ${line}`,
  fileGone: (name: string) => `${name} does not exist any more (put it back, or restart Knobel)`,
  fileChanged: (name: string) => `${name} was changed by another program (put it back, or restart Knobel)`,
  noSuchLanguage: (tags: readonly string[]) => `language must be one of system, ${tags.join(', ')}`,
  noIndexedGame: 'a line holds no game',
};

const HELD = 'another program is holding the file';

/** By the operating system's code. */
export const SYSTEM_CAUSES: Readonly<Record<string, string>> = {
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'the file may grow no larger',
  EROFS: 'the disk is read-only',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EBUSY: HELD,
  ENOENT: 'the file or its folder does not exist',
  EISDIR: 'it is a folder, not a file',
  ENOTDIR: 'a file is in the way of a folder',
  EIO: 'the disk reported a fault',
};

/** Windows uses the same codes for a locked file and for denied permission. */
export const DENIED_ON_WINDOWS = `${HELD}, or permission is denied`;
