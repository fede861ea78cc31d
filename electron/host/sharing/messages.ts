import type { Nothing } from '../../../protocol/messages';
import type { StoredDevice } from './format';

export interface PairedDevice extends Omit<StoredDevice, 'hash'> {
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
  /** Those that are open, the likeliest to reach phones first. */
  readonly adapters: readonly Adapter[];
  /** The operator's choice among them, which may be gone for now. */
  readonly chosen: string | null;
  /** Why an address could not be opened. */
  readonly faults: readonly string[];
  readonly devices: readonly PairedDevice[];
  readonly invitations: readonly Invitation[];
}

export interface SharingCalls {
  sharing: { input: Nothing; output: SharingView };
  /** Replaces the table's last code. */
  invite: { input: { table: number }; output: { invitation: Invitation } };
  scriptToken: { input: { table: number }; output: { token: string } };
  revoke: { input: { number: number }; output: Nothing };
  /** From a phone: spends a code, for a token to show from then on. */
  pair: { input: { invitation: string }; output: { token: string } };
  identify: { input: { token: string }; output: Nothing };
}
