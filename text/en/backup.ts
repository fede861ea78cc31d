import type { KeptBackup } from '../../protocol/backup';
import { datesIn } from '../dates';

const dates = datesIn('en-GB');
const kinds: Readonly<Record<KeptBackup['kind'], string>> = { daily: 'Daily', 'before-restore': 'Before a restore' };
const gameCount = (games: number): string => (games === 1 ? '1 game' : `${games.toLocaleString('en-GB')} games`);

export const backup = {
  title: 'Backups',
  byHand: 'Manual backup',
  save: 'Save a backup',
  saveAbout: 'One ZIP file with every game, the players and the venue’s settings. Keep it on another disk.',
  saving: 'Saving the backup…',
  savedAs: (file: string, games: number) => `Saved ${gameCount(games)} in ${file}.`,
  lacks: (games: number) =>
    `It lacks ${gameCount(games)}, missing or damaged on this PC. The console may find a copy in an earlier backup.`,
  inTheWay: (file: string, cause: string) =>
    `${file} exists already, and is left as it is: ${cause}. Name another file.`,

  secondFolder: 'Second folder',
  secondFolderAbout: 'A stick or a synced folder that gets a copy of each daily backup, in case this disk fails.',
  copiedTo: (folder: string) => `The daily backups are copied to ${folder}.`,
  folderHint: 'Such as E:\\',
  useFolder: 'Use this folder',
  pickFolder: 'Choose a folder…',
  stopCopying: 'Stop copying',
  copying: 'Copying the backups…',

  kept: ({ date, summary }: KeptBackup) =>
    dates.shortDay(date) + (summary ? `, ${dates.clock(Date.parse(summary.time))}` : ''),
  keptAbout: ({ kind, summary }: KeptBackup) =>
    `${kinds[kind]} · ${summary ? gameCount(summary.games) : 'Can’t be read'}`,
  restore: 'Restore',
  restoreFile: 'Restore from a file',
  askRestore: (what: string) =>
    `Replace every game and the venue’s settings with “${what}”? What is here now is kept as a backup.`,
  reallyRestore: 'Yes, restore it',
  cancel: 'Cancel',
  reading: 'Reading the file…',
  restoring: 'Restoring the backup…',
  restored: 'The backup is restored.',
  restoredInto: (data: string, games: number) => `Restored ${gameCount(games)} into ${data}.`,
  waiting: 'It will be complete as soon as another program closes a file. Nothing can be entered until then.',
  unfinished:
    'Knobel is still replacing its files, and finishes that at its next start. Close any program that has them open.',

  fetch: 'Fetch from a backup',
  fetching: 'Looking through the backups…',
  fetched: 'Fetched from a backup.',
  giveUp: 'Carry on without them',
};
