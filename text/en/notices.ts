import type { Notice } from '../../electron/host/notices';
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
  'backup-failed': ({ cause }) => `Today’s backup could not be made: ${cause}. Knobel tries again each hour.`,
  'second-folder-failed': ({ folder, cause }) =>
    `The backups could not be copied to ${folder}: ${cause}. If that is on a stick, plug it in. Knobel tries again each hour.`,
  'not-backed-up': ({ file }) => `${file} is too large to be one of Knobel’s files, and was left out of the backup.`,
  'replacing-waits': ({ cause }) =>
    `Knobel can’t finish replacing its files: ${cause}. It keeps trying, and takes no entry until then.`,
  'clock-wrong': ({ date }) =>
    `This PC’s clock is wrong: it says ${date}, and games get that date. Please set it. Until then, Tonight counts from Knobel’s start.`,
  'pin-reset': () => 'The PIN has been removed. Set a new one under This PC.',
  'login-failed': ({ cause }) => `Starting at login could not be set: ${cause}.`,
  'roster-recovered': () => 'The settings lacked some of the players, who have been taken from the stored games.',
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
      ...(keptAt === null ? [] : [`That file is kept as ${keptAt}.`]),
    ].join(' '),
};
