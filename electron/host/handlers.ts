import { z } from 'zod';
import { isFailure, type Failure } from '../../protocol/failure';
import type { CallName, Echo, Output } from '../../protocol/messages';
import { mayScore, type Role } from '../../protocol/roles';
import type { Progress } from './backup/format';
import type { Host } from './host';
import type { KioskAccess } from './kiosk/access';
import { parse } from './parse';
import type { StoredDevice } from './sharing/format';
import type { SoundOffer } from './venue/speakers';

export interface Caller {
  readonly host: Host;
  readonly pass: KioskAccess;
  /** The address that it calls from. */
  readonly from: string;
  /** Sends the caller this table's changes, in place of any other's. */
  readonly watch: (table: number) => void;
  /** Starts or stops sending the caller a glance at every table that changes. */
  readonly watchWall: (watching: boolean) => void;
  /** Gives a caller on the network the rights of a paired device. */
  readonly become: (device: StoredDevice) => void;
  /** Shows the table's other screens what the caller is typing, until it goes away. */
  readonly echo: (table: number, echo: Echo) => void;
  /** Tells the caller how far its long job has got. */
  readonly progress: Progress;
  /** Puts the caller forward to play a table's sounds, until it goes away or offers null. */
  readonly offerSound: (offer: SoundOffer | null) => void;
}

/** A field called `code` would make it pass for a failure. */
type NoFailure = object & { readonly code?: never };

type Handler<Result> = (caller: Caller, input: unknown) => Result | Failure | Promise<Result | Failure>;

export type Handlers<Names extends CallName> = { readonly [Name in Names]: Handler<Output<Name> & NoFailure> };

/** Every call is parsed first, checked against the caller's role second, and only then run. */
export function call<Parsed extends NoFailure, Result>(
  schema: z.ZodType<Parsed>,
  may: (role: Role, input: Parsed) => boolean,
  run: (caller: Caller, input: Parsed) => Result | Failure | Promise<Result | Failure>,
): Handler<Result> {
  return (caller, input) => {
    const parsed = parse(schema, input);
    if (isFailure(parsed)) return parsed;
    const { role } = caller.pass;
    return may(role, parsed) ? run(caller, parsed) : { code: 'forbidden', why: role.kind === 'guest' ? 'pin' : 'role' };
  };
}

export const anyone = (): boolean => true;
export const scorer = (role: Role, input: { table: number }): boolean => mayScore(role, input.table);

/** A file that a page has read. */
export const upload = z.string().transform((base64) => Buffer.from(base64, 'base64'));
