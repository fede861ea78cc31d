/** A token bucket for each caller: it holds `burst`, and refills at `perSecond`. */
export class RateLimiter {
  /** When each caller's bucket will be full again. */
  readonly #fullAt = new Map<string, number>();

  constructor(private readonly rate: { readonly perSecond: number; readonly burst: number }) {}

  spend(caller: string): boolean {
    const now = performance.now();
    const costMs = 1000 / this.rate.perSecond;
    const fullAt = Math.max(now, this.#fullAt.get(caller) ?? now) + costMs;
    if (fullAt - now > this.rate.burst * costMs) return false;
    this.#fullAt.set(caller, fullAt);
    return true;
  }
}
