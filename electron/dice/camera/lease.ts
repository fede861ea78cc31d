import type { CameraNews, CameraTurn } from '../../../protocol/camera';

/** A page that has been silent for this long is gone, and another may take the camera over. */
const LEASE_MS = 4000;

/** Picks the one page that reads the camera: the first to call, until it falls silent or fails. */
export class Lease {
  #page: object | null = null;
  #faulty = false;
  #timer?: NodeJS.Timeout;

  constructor(private readonly onLapse: () => void) {
    this.#renew();
  }

  claim(page: object, { kind }: CameraNews): CameraTurn {
    const known = this.#page === page;
    if (!known && this.#page && !this.#faulty) return 'other';
    this.#page = page;
    this.#faulty = known && (kind === 'alive' ? this.#faulty : kind === 'fault');
    this.#renew();
    return known ? 'yours' : 'new';
  }

  stop(): void {
    clearTimeout(this.#timer);
  }

  #renew(): void {
    this.stop();
    this.#timer = setTimeout(() => {
      this.#page = null;
      this.onLapse();
    }, LEASE_MS).unref();
  }
}
