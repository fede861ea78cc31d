import type { Failure } from '../../../protocol/failure';
import { GUEST, type Role } from '../../../protocol/roles';
import type { Kiosk } from './kiosk';

/** How long the settings stay unlocked, in case the organiser walks away. */
const OPEN_MS = 5 * 60_000;

/** One screen's role: in a locked kiosk, an operator is only a guest until the PIN is given. */
export class KioskAccess {
  #timer?: NodeJS.Timeout;

  constructor(
    private readonly kiosk: Kiosk,
    private readonly given: () => Role,
    private readonly tell: (unlocked: boolean) => void,
  ) {}

  get role(): Role {
    const given = this.given();
    return given.kind === 'operator' && this.kiosk.state.locked && !this.#timer ? GUEST : given;
  }

  unlock(pin: string): Failure | null {
    const refusal = this.kiosk.refusal(pin);
    if (refusal || !this.kiosk.state.locked) return refusal;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(this.lock, OPEN_MS).unref();
    this.tell(true);
    return null;
  }

  readonly lock = (): void => {
    if (!this.#timer) return;
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.tell(false);
  };
}
