import type { Failure } from '../failure';
import type { Settings } from '../schemas/settings';
import { PinCheck } from './pin';

export interface KioskState {
  readonly on: boolean;
  /** On, and with a PIN. Without one it must stay open, or nobody could leave it. */
  readonly locked: boolean;
}

export class Kiosk {
  readonly #check = new PinCheck();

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
    return stored && this.state.locked ? this.#check.refusal(pin, stored) : null;
  }
}
