import { z } from 'zod';
import { AT_THE_PC, call, EVERYONE, noInput, noOutput, OPERATOR_ONLY, returns } from './call';
import { table } from './fields';
import { typedPin } from './kiosk';

export interface PairedDevice {
  readonly number: number;
  readonly kind: 'phone' | 'script';
  readonly table: number;
  readonly connected: boolean;
}

/** A code that pairs one phone to a table. */
export interface Invitation {
  readonly table: number;
  readonly code: string;
  readonly seconds: number;
}

/** One of this PC's addresses on a network. */
export interface Adapter {
  /** What the system calls it, such as "Wi-Fi". Empty for `--lan-address`. */
  readonly name: string;
  readonly ip: string;
}

export interface SharingView {
  readonly on: boolean;
  /** The adapters being listened on, the likeliest to reach phones first. */
  readonly adapters: readonly Adapter[];
  /** The address that the operator chose, which may be unavailable at the moment. */
  readonly chosen: string | null;
  /** Why an address could not be opened. */
  readonly faults: readonly string[];
  readonly devices: readonly PairedDevice[];
  readonly invitations: readonly Invitation[];
}

/** What a phone would need to reach this PC. */
export type Missing = 'sharing' | 'network';

const secret = z.string().max(200);
const tableWithPin = z.object({ table, pin: typedPin.optional() });

export const SHARING_CALLS = {
  sharing: call(noInput, returns<SharingView>(), OPERATOR_ONLY, 'sharing'),
  /** Replaces the table's last code. */
  invite: call(z.object({ table }), returns<{ invitation: Invitation }>(), OPERATOR_ONLY),
  scriptToken: call(z.object({ table }), returns<{ token: string }>(), OPERATOR_ONLY),
  revoke: call(z.object({ number: z.int() }), noOutput, OPERATOR_ONLY),
  /** Makes a code that pairs a phone for tonight. It ends when the caller's echo stops showing it. */
  showCode: call(tableWithPin, returns<{ missing: Missing | null }>(), AT_THE_PC),
  shownCode: call(z.object({ table }), returns<{ invitation: Invitation | null }>(), AT_THE_PC, 'sharing'),
  /** Revokes every phone of the table. */
  dropPhones: call(tableWithPin, noOutput, AT_THE_PC),
  /** Called by a phone to exchange a one-time code for a lasting token. */
  pair: call(z.object({ invitation: secret }), returns<{ token: string }>(), EVERYONE),
  identify: call(z.object({ token: secret }), noOutput, EVERYONE),
};
