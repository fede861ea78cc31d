import { isFailure, type Failure } from '../../protocol/failure';
import type { Link } from './link.svelte';

const STORED_AS = 'knobel-token';

/** Storage access throws if the browser blocks it. What would be stored then lasts until the page is closed. */
export function withStorage<Result>(use: (storage: Storage) => Result): Result | null {
  try {
    return use(localStorage);
  } catch (error) {
    console.warn(error);
    return null;
  }
}

/** Pairs a phone: exchanges the code in the URL for a token, and sends the token on every connection. */
export class PhonePairing {
  failure = $state.raw<Failure | null>(null);
  /** Whether this phone has had a token, so that being a watcher means that its pairing has ended. */
  wasPaired = $state(false);

  #token = withStorage((storage) => storage.getItem(STORED_AS));

  constructor(private readonly link: Link) {
    link.onConnect = () => this.#greet();
    // Scanning another code while the page is open changes only the URL's hash, with no reload.
    addEventListener('hashchange', () => location.hash && void this.useCode(location.hash.slice(1)));
  }

  async useCode(code: string): Promise<void> {
    await this.#redeem(code);
    await this.#identify();
    await this.link.switchTo(this.link.table);
  }

  dismiss(): void {
    this.failure = null;
  }

  async #greet(): Promise<void> {
    if (location.hash) await this.#redeem(location.hash.slice(1));
    await this.#identify();
  }

  async #redeem(code: string): Promise<void> {
    const paired = await this.link.call('pair', { invitation: code });
    if (isFailure(paired) && paired.code === 'offline') return;
    history.replaceState(null, '', location.pathname);
    this.failure = isFailure(paired) ? paired : null;
    if (!isFailure(paired)) this.#keep(paired.token);
  }

  async #identify(): Promise<void> {
    if (this.#token === null) return;
    const known = await this.link.call('identify', { token: this.#token });
    const failure = isFailure(known) ? known : null;
    const ended = failure?.code === 'forbidden' && failure.why === 'unpaired';
    if (ended) this.#keep(null);
    if (ended || !failure) this.wasPaired = true;
    else if (failure.code !== 'offline') this.failure ??= failure;
  }

  #keep(token: string | null): void {
    this.#token = token;
    withStorage((storage) => (token === null ? storage.removeItem(STORED_AS) : storage.setItem(STORED_AS, token)));
  }
}
