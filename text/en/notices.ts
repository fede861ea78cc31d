import type { Notice } from '../../protocol/notices';
import type { Phrasebook } from '../phrasebook';
import { list } from './counts';

function some(first: readonly (string | number)[], count: number): string {
  return list([...first.map(String), ...(count > first.length ? [`${count - first.length} more`] : [])]);
}

export const notices: Phrasebook<Notice, 'kind'> = {
  'journal-damaged': ({ table, line, keptAt }) =>
    line === 1
      ? `A saved game of table ${table} was damaged and can’t be restored. Its file is kept as ${keptAt}.`
      : `A saved game of table ${table} was damaged at line ${line}, so its later entries are missing: check the board. The whole file is kept as ${keptAt}.`,
  'tournament-damaged': ({ line, keptAt }) =>
    line === 1
      ? `The saved tournament was damaged and can’t be restored. Its file is kept as ${keptAt}.`
      : `The saved tournament was damaged at line ${line}, so its later steps are missing: check the Event page. The whole file is kept as ${keptAt}.`,
  'file-changed': ({ keptAt }) =>
    `Another program changed one of Knobel’s files. Knobel carries on with its own, and keeps the changed one as ${keptAt}.`,
  strays: ({ first, count }) =>
    `The data folder holds ${some(first, count)}, which Knobel didn’t write, and neither reads nor backs up. Move ${count === 1 ? 'it' : 'them'} elsewhere.`,
  'games-lost': ({ first, count, kept }) =>
    [
      count === 1
        ? `The file of game ${some(first, count)} is missing or damaged.`
        : `The files of games ${some(first, count)} are missing or damaged.`,
      kept === 0
        ? 'No kept backup has a better copy.'
        : `The console can fetch ${kept < count ? `${kept} of them` : count === 1 ? 'it' : 'them'} from a backup.`,
    ].join(' '),
  'fetched-older': ({ game }) =>
    `The backup’s copy of game ${game} lacks its last entries, so its result may be out of date. Check it in the History.`,
  'backup-failed': ({ cause }) => `Today’s backup could not be made: ${cause}. Knobel tries again each hour.`,
  'second-folder-failed': ({ folder, cause }) =>
    `The backups could not be copied to ${folder}: ${cause}. If that is on a stick, plug it in. Knobel tries again each hour.`,
  'not-backed-up': ({ file, cause }) => `${file} was left out of the backup: ${cause}.`,
  'replacing-waits': ({ cause }) =>
    `Knobel can’t finish replacing its files: ${cause}. It keeps trying, and takes no entry until then.`,
  'clock-wrong': ({ date }) =>
    `This PC’s clock is wrong: it says ${date}, and games get that date. Please set it. Until then, Tonight counts from Knobel’s start.`,
  'book-missing': () =>
    'The cash book is missing. Restore a backup, or copy club-book.jsonl from one into the data folder, before you book anything.',
  'pin-reset': () => 'The PIN has been removed. Set a new one under This PC.',
  'login-failed': ({ cause }) => `Start at login could not be set up: ${cause}.`,
  'roster-recovered': () =>
    'The settings were older than the stored games. The players have been restored from the games. Check the PIN and the other settings.',
  'settings-recovered': ({ fault, from, keptAt }) =>
    [
      {
        missing: 'The settings file was missing.',
        damaged: 'The settings file was damaged.',
        older: 'The settings file had been replaced by an older one.',
      }[fault],
      {
        copy: 'Everything is recovered from Knobel’s own copy.',
        backup:
          'The settings are recovered from the last backup, and the players from the stored games. Check the PIN and the rest under This PC.',
        remains: 'The players are recovered from the stored games. Check the other settings, and the PIN.',
      }[from],
      ...(keptAt === null ? [] : [`The file as it was found is kept as ${keptAt}.`]),
    ].join(' '),
};

const headlines: Readonly<Record<Notice['kind'], string>> = {
  'journal-damaged': 'A saved game was damaged.',
  'tournament-damaged': 'The saved tournament was damaged.',
  'file-changed': 'Another program changed a file.',
  strays: 'The data folder holds stray files.',
  'games-lost': 'A game is missing or damaged.',
  'fetched-older': 'A fetched game may be out of date.',
  'backup-failed': 'Today’s backup failed.',
  'second-folder-failed': 'The backups were not copied.',
  'not-backed-up': 'A file was not backed up.',
  'replacing-waits': 'Knobel is waiting for a file.',
  'clock-wrong': 'This PC’s clock is wrong.',
  'book-missing': 'The cash book is missing.',
  'pin-reset': 'The PIN has been removed.',
  'login-failed': 'Starting at login could not be set.',
  'roster-recovered': 'The settings were out of date.',
  'settings-recovered': 'The settings had to be recovered.',
};

/** The board has room for two lines, so it gives the last two in brief. */
export function noticesInBrief(notices: readonly Notice[]): string {
  const rest = `See the console${notices.length > 2 ? ` for these and ${notices.length - 2} more` : ''}.`;
  return [...notices.slice(-2).map(({ kind }) => headlines[kind]), rest].join(' ');
}
