import type { HttpBindings } from '@hono/node-server';
import { RESPONSE_ALREADY_SENT } from '@hono/node-server/utils/response';
import { Hono, type Context, type MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { bestOption } from '../../engine/odds/options';
import type { CommandRequest } from '../../protocol/commands';
import { isFailure, type Failure } from '../../protocol/failure';
import { MAX_TABLES } from '../../protocol/limits';
import { hasRole } from '../../protocol/roles';
import type { Text } from '../../text';
import { causes } from '../../text/causes';
import { localeOf, textAt } from '../../text/languages';
import { decodeOwnText } from '../files/decode';
import type { Broadcast } from '../host/broadcast';
import { internalFailure } from '../host/handlers';
import type { Scoring } from '../host/scoring';
import type { SettingsStore } from '../host/settings/store';
import type { Pairing } from '../host/sharing/pairing';
import { parseRequestText } from '../host/tables/request-text';
import type { Tables } from '../host/tables/tables';
import type { TournamentRunner } from '../host/tournament/runner';
import { roleOf, type Door } from './door';
import { errorBody, MAX_BODY_BYTES, statusOf, TOO_LARGE } from './errors';
import { feed, FEED_HEADERS } from './feed';
import { pageAt } from './pages';
import { publicTournament } from './public-tournament';

const TABLE = '/api/tables/:table{[1-9][0-9]*}';
const FRESH = { 'Cache-Control': 'no-store' };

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

const limit = bodyLimit({ maxSize: MAX_BODY_BYTES, onError: (context) => fail(context, TOO_LARGE) });

/** `bodyLimit` builds a whole `Request`, so skip it when the body is known to be small. */
const limitBody: MiddlewareHandler = (context, next) =>
  Number(context.req.header('Content-Length')) <= MAX_BODY_BYTES ? next() : limit(context, next);

async function readRequest({ req }: Context): Promise<CommandRequest | Failure> {
  const body = await req.arrayBuffer().catch(() => null);
  if (!body) return { code: 'bad-command', detail: causes.cutShort };
  return /^application\/json\s*(;|$)/i.test(req.header('Content-Type') ?? '')
    ? parseRequestText(decodeOwnText(Buffer.from(body)))
    : { code: 'bad-command', detail: causes.notJsonType };
}

export interface RoutesHost {
  readonly tables: Tables;
  readonly scoring: Scoring;
  readonly settings: SettingsStore;
  readonly pairing: Pairing;
  readonly tournament: TournamentRunner;
  readonly broadcast: Broadcast;
}

export function routes(
  { tables, scoring, settings, pairing, tournament, broadcast }: RoutesHost,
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
      return table ? context.json(tables.view(table), 200, FRESH) : notFound(context);
    })
    .get(`${TABLE}/advice`, (context) => {
      const table = tableOf(context);
      if (!table) return notFound(context);
      const view = tables.view(table);
      const { move = null, keep = [], back } = (view.phase !== 'idle' && bestOption(view)) || {};
      return context.json({ move, keep, back }, 200, FRESH);
    })
    .get(`${TABLE}/stream`, (context) => {
      const table = tableOf(context);
      if (!table) return notFound(context);
      if (context.req.method === 'HEAD') return context.body(null, 200, FEED_HEADERS);
      feed({ tables, broadcast }, table, context.env.outgoing);
      return RESPONSE_ALREADY_SENT;
    })
    .get('/api/tournament', (context) =>
      context.json(tournament.view && publicTournament(tournament.view, tournament.standings), 200, FRESH),
    )
    .post(`${TABLE}/commands`, limitBody, async (context) => {
      const table = tableOf(context);
      if (!table) return notFound(context);
      const role = roleOf(pairing, door, context.env.incoming);
      if (isFailure(role)) return fail(context, role);
      const request = await readRequest(context);
      // Checked after reading the body, since the device may have been revoked meanwhile.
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
