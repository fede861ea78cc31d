import { isFailure, type Failure } from '../../protocol/failure';
import { logLines } from '../../text/log-lines';

const FREE_TRIES = 3;
const FIRST_WAIT_MS = 5000;
const LONGEST_WAIT_MS = 300_000;

/** Counts wrong tries in a row, and makes each further one wait twice as long. */
export class Backoff {
  #wrong = 0;
  #shutUntil = 0;

  constructor(private readonly what: string) {}

  get wrong(): number {
    return this.#wrong;
  }

  /** Skips `check` during a wait. `check` returns a failure for a wrong try. */
  attempt<Result extends object>(check: () => Result | Failure): Result | Failure {
    const wait = this.#shutUntil - performance.now();
    if (wait > 0) return { code: 'forbidden', why: 'slow-down', seconds: Math.ceil(wait / 1000) };
    const result = check();
    if (!isFailure(result)) this.clear();
    else if (result.code === 'forbidden') this.#recordFailure();
    return result;
  }

  clear(): void {
    this.#wrong = 0;
    this.#shutUntil = 0;
  }

  #recordFailure(): void {
    console.warn(logLines.wrongTry(this.what, ++this.#wrong));
    const beyond = this.#wrong - FREE_TRIES;
    if (beyond >= 0) this.#shutUntil = performance.now() + Math.min(FIRST_WAIT_MS * 2 ** beyond, LONGEST_WAIT_MS);
  }
}
