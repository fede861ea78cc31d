import { Backoff } from '../backoff';
import { isFailure, type Failure } from '../failure';
import type { Settings } from '../schemas/settings';
import { isPin } from './pin';

export interface KioskState {
  readonly on: boolean;
  /** On, and with a PIN. Without one it must stay open, or nobody could leave it. */
  readonly locked: boolean;
}

export class Kiosk {
  /** For the tries from every door together. */
  readonly #backoff = new Backoff('PIN');

  constructor(
    private readonly settings: () => Settings,
    /** `--kiosk`, until the kiosk is left. */
    public flagged: boolean,
  ) {}

  get state(): KioskState {
    const { machine, pin } = this.settings();
    const on = this.flagged || machine.kiosk;
    return { on, locked: on && pin !== null };
  }

  /** Null for the right PIN, and for any while none is wanted. */
  refusal(pin: string): Failure | null {
    const stored = this.settings().pin;
    if (!stored || !this.state.locked) return null;
    const result = this.#backoff.attempt(() => (isPin(pin, stored) ? stored : { code: 'forbidden', why: 'wrong-pin' }));
    return isFailure(result) ? result : null;
  }
}
