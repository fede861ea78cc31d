import { logOf } from '../../../engine/log';
import { previewOf, viewAfterLeave, viewBefore } from '../../../engine/preview';
import type { Timeline } from '../../../engine/timeline';
import { CALLS } from '../../../protocol/calls';
import { isFailure } from '../../../protocol/failure';
import { mayOperate } from '../../../protocol/roles';
import type { TABLE_CALLS } from '../../../protocol/table';
import type { DiceDevices } from '../../dice/devices';
import type { Broadcast } from '../broadcast';
import type { Handlers } from '../handlers';
import { gameToday, seatsToday } from '../roster/at-table';
import type { Scoring } from '../scoring';
import type { SettingsStore } from '../settings/store';
import type { Tables } from './tables';

interface Needs {
  readonly tables: Tables;
  readonly scoring: Scoring;
  readonly settings: SettingsStore;
  readonly dice: DiceDevices;
  readonly broadcast: Broadcast;
}

const topics = Object.fromEntries(Object.entries(CALLS).flatMap(([name, { topic }]) => (topic ? [[name, topic]] : [])));

export function tableCalls({ tables, scoring, settings, dice, broadcast }: Needs): Handlers<typeof TABLE_CALLS> {
  const gameAt = (table: number): Timeline => gameToday(tables.timeline(table), tables.roster);
  return {
    watch: ({ table, switching }, { access, watch }) => {
      // A desktop window keeps its session through a reload, but not its PIN.
      if (!switching) access.lock();
      watch(table);
      const device = dice.at(table)?.status ?? null;
      return { table: tables.view(table), venue: broadcast.venue(), device, role: access.role, topics };
    },

    watchWall: ({ watching }, { watchWall }) => {
      watchWall(watching);
      return { tables: watching ? tables.revs().map(([id]) => tables.onWall(id)) : [] };
    },

    command: ({ table, command, pin, cautious }, { access: { role } }) =>
      isFailure(command)
        ? command
        : scoring.submit(table, command, { role, pin, unlocked: mayOperate(role), cautious }),

    preview: ({ table, correction }) => {
      const preview = previewOf(tables.timeline(table), correction);
      return isFailure(preview) ? preview : { ...preview, table: seatsToday(preview.table, tables.roster) };
    },

    log: ({ table, page }) => logOf(gameAt(table), page),
    viewBefore: ({ table, rev }) => viewBefore(gameAt(table), rev),
    viewAfterLeave: ({ table, seat }) => viewAfterLeave(gameAt(table), seat),
    echo: ({ table, echo }, caller) => caller.echo(table, echo),
    setEntryMode: ({ table, mode }) => settings.save({ entryModes: { ...settings.current.entryModes, [table]: mode } }),
  };
}
