import { z } from 'zod';
import { logOf } from '../../../engine/log';
import { previewOf, viewAfterLeave, viewBefore } from '../../../engine/preview';
import { isFailure } from '../../../protocol/failure';
import { mayOperate } from '../../../protocol/roles';
import { gameToday, seatsToday } from '../roster/at-table';
import { correction } from '../../../protocol/commands';
import { echo } from '../../../protocol/table';
import { flag, rev, seat, table } from '../../../protocol/fields';
import { parseRequest } from '../parse';
import { entryMode } from '../settings/format';
import { anyone, call, scorer, type Handlers } from '../handlers';

type Names =
  'watch' | 'watchWall' | 'log' | 'command' | 'echo' | 'viewBefore' | 'viewAfterLeave' | 'preview' | 'setEntryMode';

export const TABLE_CALLS: Handlers<Names> = {
  watch: call(z.object({ table, turning: flag.optional() }), anyone, ({ host, pass, watch }, input) => {
    // A desktop window keeps its session through a reload, but not its PIN.
    if (!input.turning) pass.lock();
    watch(input.table);
    const device = host.dice.at(input.table)?.status ?? null;
    return { table: host.view(input.table), venue: host.venue, device, role: pass.role };
  }),

  watchWall: call(z.object({ watching: flag }), anyone, ({ host, watchWall }, { watching }) => {
    watchWall(watching);
    return { tables: watching ? host.tables.revs().map(([id]) => host.tables.onWall(id)) : [] };
  }),

  log: call(z.object({ table, page: z.int().min(0) }), anyone, ({ host }, input) =>
    logOf(gameToday(host.timeline(input.table), host.tables.roster), input.page),
  ),

  command: call(
    z.object({ table, command: z.unknown(), pin: z.string().max(64).optional(), cautious: flag.optional() }),
    scorer,
    ({ host, pass: { role } }, input) => {
      const { pin, cautious } = input;
      const request = parseRequest(input.command);
      return isFailure(request)
        ? request
        : host.submit(input.table, request, { pin, unlocked: mayOperate(role), role, cautious });
    },
  ),

  echo: call(z.object({ table, echo }), scorer, (caller, input) => {
    caller.echo(input.table, input.echo);
    return {};
  }),

  viewBefore: call(z.object({ table, rev }), scorer, ({ host }, input) =>
    viewBefore(gameToday(host.timeline(input.table), host.tables.roster), input.rev),
  ),

  viewAfterLeave: call(z.object({ table, seat }), scorer, ({ host }, input) =>
    viewAfterLeave(gameToday(host.timeline(input.table), host.tables.roster), input.seat),
  ),

  preview: call(z.object({ table, correction }), scorer, ({ host }, input) => {
    const preview = previewOf(host.timeline(input.table), input.correction);
    return isFailure(preview) ? preview : { ...preview, table: seatsToday(preview.table, host.tables.roster) };
  }),

  setEntryMode: call(z.object({ table, mode: entryMode }), scorer, ({ host }, input) =>
    host.changeSettings({ entryModes: { ...host.settings.entryModes, [input.table]: input.mode } }),
  ),
};
