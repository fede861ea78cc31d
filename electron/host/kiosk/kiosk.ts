import { isFailure, type Failure } from '../../../protocol/failure';
import type { KioskState } from '../../../protocol/kiosk';
import { isAtThePc, OPERATOR, type Role } from '../../../protocol/roles';
import { Backoff } from '../backoff';
import type { SettingsStore } from '../settings/store';
import { isPin } from './pin';

/** A hard limit, since with backoff alone a phone and the PC together could guess at twice the rate. */
const NETWORK_TRIES = 10;

/** A print dialog is a way out of the kiosk, so one that is left open counts as a hung page after this long. */
const PRINT_MS = 5 * 60_000;

export class Kiosk {
  readonly #atThePc = new Backoff('PIN');
  /** For all devices together, since one device can take many addresses. */
  readonly #onNetwork = new Backoff('PIN from the network');
  #printingUntil = 0;

  constructor(
    private readonly settings: SettingsStore,
    /** `--kiosk`, until the kiosk is left. */
    public forcedByFlag: boolean,
  ) {}

  get state(): KioskState {
    const { machine, pin } = this.settings.current;
    const on = this.forcedByFlag || machine.kiosk;
    return { on, locked: on && pin !== null };
  }

  /** Whether a print dialog may be holding up the pages. */
  get printing(): boolean {
    return performance.now() < this.#printingUntil;
  }

  set printing(on: boolean) {
    this.#printingUntil = on ? performance.now() + PRINT_MS : 0;
  }

  /** Null if the PIN is right, or none is required. */
  refusal(pin: string, role: Role = OPERATOR): Failure | null {
    const stored = this.settings.current.pin;
    if (!stored || !this.state.locked) return null;
    const here = isAtThePc(role);
    if (!here && this.#onNetwork.wrong >= NETWORK_TRIES) return { code: 'forbidden', why: 'pin-at-pc' };
    const backoff = here ? this.#atThePc : this.#onNetwork;
    const result = backoff.attempt(() => (isPin(pin, stored) ? stored : { code: 'forbidden', why: 'wrong-pin' }));
    if (isFailure(result)) return result;
    this.#onNetwork.clear();
    return null;
  }
}
