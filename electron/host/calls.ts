import { z } from 'zod';
import { isFailure, type Failure } from './failure';
import type { Host } from './host';
import type { CallName, Output } from './messages';
import { mayOperate, mayScore, type Role } from './roles';
import { table } from './schemas/fields';
import { parse, parseRequest } from './schemas/parse';
import { entryMode } from './schemas/settings';

export interface Caller {
  readonly host: Host;
  readonly role: Role;
  /** Starts sending the caller this table's changes. */
  readonly watch: (table: number) => void;
}

type Handler<Result> = (caller: Caller, input: unknown) => Result | Failure;

/** Every call is parsed first, checked against the caller's role second, and only then run. */
function call<Parsed extends object, Result>(
  schema: z.ZodType<Parsed>,
  may: (role: Role, input: Parsed) => boolean,
  run: (caller: Caller, input: Parsed) => Result | Failure,
): Handler<Result> {
  return (caller, input) => {
    const parsed = parse(schema, input);
    if (isFailure(parsed)) return parsed;
    return may(caller.role, parsed) ? run(caller, parsed) : { code: 'forbidden', why: 'role' };
  };
}

const anyone = (): boolean => true;
const scorer = (role: Role, input: { table: number }): boolean => mayScore(role, input.table);

export const CALLS: { readonly [Name in CallName]: Handler<Output<Name>> } = {
  watch: call(z.object({ table }), anyone, ({ host, watch }, input) => {
    watch(input.table);
    return { table: host.view(input.table), venue: host.venue };
  }),

  command: call(z.object({ table, command: z.unknown() }), scorer, ({ host }, input) => {
    const request = parseRequest(input.command);
    return isFailure(request) ? request : host.submit(input.table, request);
  }),

  setEntryMode: call(z.object({ table, mode: entryMode }), scorer, ({ host }, input) =>
    host.changeSettings({ entryModes: { ...host.settings.entryModes, [input.table]: input.mode } }),
  ),

  dismissNotices: call(z.object({}), mayOperate, ({ host }) => host.dismissNotices()),
};
