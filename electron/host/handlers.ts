import type { Declaration, Nothing } from '../../protocol/call';
import { CALLS, type CallName, type Output, type ParsedInput } from '../../protocol/calls';
import { isFailure, type Failure } from '../../protocol/failure';
import { parse } from '../../protocol/parse';
import { hasRole, isAtThePc } from '../../protocol/roles';
import type { Echo } from '../../protocol/table';
import { causes } from '../../text/causes';
import { causeOf } from '../files/errors';
import type { Progress } from './backup/format';
import { StillReplacing } from './folder/data-folder';
import type { KioskAccess } from './kiosk/access';
import type { StoredDevice } from './sharing/format';
import type { SoundOffer } from './venue/speakers';

export interface Caller {
  readonly access: KioskAccess;
  /** The address that it calls from. */
  readonly from: string;
  /** Sends the caller this table's changes, in place of any other's. */
  readonly watch: (table: number) => void;
  /** Starts or stops sending the caller a summary of every table that changes. */
  readonly watchWall: (watching: boolean) => void;
  /** Gives a caller on the network the rights of a paired device. */
  readonly become: (device: StoredDevice) => void;
  /** Shows the table's other screens what the caller is typing, until it goes away. */
  readonly echo: (table: number, echo: Echo) => void;
  /** Tells the caller how far its long job has got. */
  readonly progress: Progress;
  /** Offers the caller's screen to play a table's sounds, until it disconnects or offers null. */
  readonly offerSound: (offer: SoundOffer | null) => void;
}

/** A call with no output may return nothing. */
// eslint-disable-next-line @typescript-eslint/no-invalid-void-type -- So that it can end in a call that returns nothing.
type Result<Name extends CallName> = Output<Name> | Failure | (Output<Name> extends Nothing ? void | null : never);

/** The bodies of some calls, such as `typeof DICE_CALLS`. */
export type Handlers<Calls = typeof CALLS> = {
  readonly [Name in keyof Calls & CallName]: (
    input: ParsedInput<Name>,
    caller: Caller,
  ) => Result<Name> | Promise<Result<Name>>;
};

/** For a bug in our own code: logs it in full, and gives the caller a short message. */
export function internalFailure(error: unknown): Failure {
  if (error instanceof StillReplacing) return { code: 'not-now', cause: error.message };
  console.error(error);
  return { code: 'internal', cause: causeOf(error).replace(/\.$/, '') };
}

/** Parses a call, checks the caller's role and runs it. A network caller gets only what is declared public. */
export function dispatch(handlers: Handlers, caller: Caller, name: string, input: unknown): object | Promise<object> {
  if (!Object.hasOwn(CALLS, name)) return { code: 'bad-command', detail: causes.unknownCall };
  // The compiler can't tell that a name picks a declaration and a handler that belong together.
  const declared = CALLS[name as CallName] as Declaration;
  const handler = handlers[name as CallName] as (input: object, caller: Caller) => object | null | undefined;
  const parsed = parse(declared.input, input);
  if (isFailure(parsed)) return parsed;
  const { role } = caller.access;
  if (!hasRole(role, declared.role, Reflect.get(parsed, 'table')))
    return { code: 'forbidden', why: role.kind === 'guest' ? 'pin' : 'role' };

  const reply = (result: object | null | undefined): object =>
    !result || isFailure(result) || isAtThePc(role) ? (result ?? {}) : (declared.network?.(result, role) ?? {});
  try {
    const result = handler(parsed, caller);
    return result instanceof Promise ? result.then(reply).catch(internalFailure) : reply(result);
  } catch (error) {
    return internalFailure(error);
  }
}
