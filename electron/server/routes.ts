import type { HttpBindings } from '@hono/node-server';
import { Hono, type Context } from 'hono';
import { isFailure, type Failure } from '../../protocol/failure';
import { MAX_TABLES } from '../../protocol/limits';
import { hasRole } from '../../protocol/roles';
import type { Text } from '../../text';
import { localeOf, textAt } from '../../text/languages';
import { internalFailure } from '../host/handlers';
import type { Scoring } from '../host/scoring';
import type { SettingsStore } from '../host/settings/store';
import type { Pairing } from '../host/sharing/pairing';
import type { Tables } from '../host/tables/tables';
import { readRequest } from './body';
import { roleOf, type Door } from './door';
import { errorBody, statusOf } from './errors';
import { pageAt } from './pages';

const TABLE = '/api/tables/:table{[1-9][0-9]*}';

function fail(context: Context, failure: Failure, text?: Text): Response {
  return context.json(errorBody(failure, text), statusOf(failure));
}

function notFound(context: Context): Response {
  return fail(context, { code: 'not-found', path: `${context.req.method} ${context.req.path}` });
}

function tableOf(context: Context): number | null {
  const table = Number(context.req.param('table'));
  return table <= MAX_TABLES ? table : null;
}

export interface RoutesHost {
  readonly tables: Tables;
  readonly scoring: Scoring;
  readonly settings: SettingsStore;
  readonly pairing: Pairing;
}

export function routes(
  { tables, scoring, settings, pairing }: RoutesHost,
  pages: string,
  door: Door,
): Hono<{ Bindings: HttpBindings }> {
  const app = new Hono<{ Bindings: HttpBindings }>();
  app
    .use(async (context, next) => {
      const refused = door.refusal(context.env.incoming);
      return refused ? fail(context, refused) : next();
    })
    .get(TABLE, (context) => {
      const table = tableOf(context);
      return table ? context.json(tables.view(table), 200, { 'Cache-Control': 'no-store' }) : notFound(context);
    })
    .post(`${TABLE}/commands`, async (context) => {
      const table = tableOf(context);
      if (!table) return notFound(context);
      const role = roleOf(pairing, door, context.env.incoming);
      if (isFailure(role)) return fail(context, role);
      const request = await readRequest(context.env.incoming);
      // Only now, since a device may have been revoked while its body was on the way.
      if (!hasRole(role(), 'scorer', table)) return fail(context, { code: 'forbidden', why: 'role' });
      const pin = context.req.header('Knobel-Pin');
      const answer = isFailure(request) ? request : scoring.submit(table, request, { pin, role: role() });
      return isFailure(answer)
        ? fail(context, answer, textAt(tables.view(table), localeOf(settings.current.preferences)))
        : context.json(answer);
    })
    .get(
      '*',
      async (context) => (await pageAt(pages, context.req.path, context.req.header('Host'))) ?? notFound(context),
    )
    .notFound(notFound)
    .onError((error, context) => fail(context, internalFailure(error)));
  return app;
}
