import { createHash, randomBytes } from 'node:crypto';
import { isFailure, type Failure } from '../../../protocol/failure';
import { WATCHER, type Role } from '../../../protocol/roles';
import type { Invitation, PairedDevice } from '../../../protocol/sharing';
import { Backoff } from '../backoff';
import type { Broadcast } from '../broadcast';
import { nightOf } from '../night';
import type { SettingsStore } from '../settings/store';
import type { ClockCheck } from '../tables/clock';
import type { Tables } from '../tables/tables';
import type { StoredDevice } from './format';
import { Invitations } from './invitations';
import { ShownCodes } from './shown-codes';

const UNKNOWN: Failure = { code: 'forbidden', why: 'unpaired' };

/** A token is 192 random bits, so it needs neither salt nor stretching. */
function hashOf(token: string): string {
  return createHash('sha256').update(token).digest('hex');
}

/** Which devices on the network may score, and where. `from` is always a caller's address. */
export class Pairing {
  readonly invitations = new Invitations();
  readonly shown = new ShownCodes(() => this.broadcast.push({ kind: 'sharing' }));
  /** The hashes of the tokens made since Knobel started. */
  readonly #issued = new Set<string>();
  readonly #backoffs = new Map<string, Backoff>();
  readonly #attending = new Set<{ readonly hash: string }>();

  constructor(
    private readonly settings: SettingsStore,
    private readonly tables: Tables,
    private readonly broadcast: Broadcast,
    private readonly clock: ClockCheck,
  ) {}

  get phoneTables(): number[] {
    return [...new Set(this.#valid.filter(({ kind }) => kind === 'phone').map(({ table }) => table))];
  }

  get devices(): PairedDevice[] {
    const connected = new Set(Array.from(this.#attending, ({ hash }) => hash));
    return this.#valid.map(({ number, kind, table, hash }) => ({
      number,
      kind,
      table,
      connected: connected.has(hash),
    }));
  }

  /** Asked afresh for every call, so that revoking takes effect at once. */
  roleOf(device: StoredDevice | null): Role {
    const stored = device && this.#valid.find(({ hash }) => hash === device.hash);
    return stored ? { kind: 'scorer', table: stored.table, pairedAt: this.#pairedAt(stored) } : WATCHER;
  }

  /** A valid token skips the backoff, or one revoked device could lock out all that share its address. */
  recognise(token: string, from: string): StoredDevice | Failure {
    const hash = hashOf(token);
    const device = this.#valid.find((each) => each.hash === hash);
    return device ?? this.#backoff(from, 'token').attempt(() => UNKNOWN);
  }

  invite(table: number): Invitation {
    const invitation = this.invitations.make(table);
    this.broadcast.push({ kind: 'sharing' });
    return invitation;
  }

  redeem(code: string, from: string): { token: string } | Failure {
    return this.#backoff(from, 'pairing code').attempt(() => {
      const forTonight = this.shown.tableFor(code);
      const table = forTonight ?? this.invitations.tableFor(code);
      if (table === undefined) return { code: 'forbidden', why: 'wrong-code' };
      const issued = this.issue('phone', table, forTonight === undefined ? undefined : nightOf(Date.now()));
      if (!isFailure(issued)) (forTonight === undefined ? this.invitations : this.shown).end(table);
      return issued;
    });
  }

  issue(kind: StoredDevice['kind'], table: number, night?: string): { token: string } | Failure {
    const devices = this.#valid;
    const token = randomBytes(24).toString('base64url');
    const number = 1 + Math.max(0, ...devices.map((device) => device.number));
    const pairedAt = this.tables.view(table).rev;
    const hash = hashOf(token);
    this.#issued.add(hash);
    return this.#keep([...devices, { number, kind, table, hash, pairedAt, night }]) ?? { token };
  }

  revoke(number: number): Failure | null {
    return this.#keep(this.#valid.filter((device) => device.number !== number));
  }

  dropPhones(table: number): Failure | null {
    return this.#keep(this.#valid.filter((device) => device.kind !== 'phone' || device.table !== table));
  }

  /** Forgets the phones whose night is over, and tells the screens even if that can't be saved yet. */
  dropExpired(): void {
    const valid = this.#valid;
    if (valid.length === this.settings.current.devices.length || !this.#keep(valid)) return;
    this.broadcast.pushVenue();
    this.broadcast.push({ kind: 'sharing' });
  }

  /** Stores any missing `pairedAt`, or every restart would lock that device out of more games. */
  storePairedAt(): Failure | null {
    const { devices } = this.settings.current;
    if (devices.every(({ pairedAt }) => pairedAt !== undefined)) return null;
    return this.#keep(devices.map((device) => ({ ...device, pairedAt: this.#pairedAt(device) })));
  }

  /** Shows a device as connected, until the returned function is called. */
  markConnected({ hash }: StoredDevice): () => void {
    const visit = { hash };
    this.#attending.add(visit);
    this.broadcast.push({ kind: 'sharing' });
    return () => {
      this.#attending.delete(visit);
      this.broadcast.push({ kind: 'sharing' });
    };
  }

  /** A wrong clock may show the same date every night, so then a night's pairing ends with a restart. */
  get #valid(): StoredDevice[] {
    return this.settings.current.devices.filter(
      ({ night, hash }) =>
        night === undefined || (night === nightOf(Date.now()) && (!this.clock.tonight || this.#issued.has(hash))),
    );
  }

  /** Without a stored `pairedAt`, a device counts as paired when Knobel started. */
  #pairedAt({ table, pairedAt }: StoredDevice): number {
    return pairedAt ?? this.tables.at(table).openedAt;
  }

  #keep(devices: StoredDevice[]): Failure | null {
    const failure = this.settings.save({ devices });
    if (!failure) this.broadcast.push({ kind: 'sharing' });
    return failure;
  }

  /** Codes and tokens are counted apart, so that a phone whose token is out of date can pair again at once. */
  #backoff(from: string, what: string): Backoff {
    const key = `${what} from ${from}`;
    const backoff = this.#backoffs.get(key) ?? new Backoff(key);
    this.#backoffs.set(key, backoff);
    return backoff;
  }
}
