import { randomBytes, scryptSync, timingSafeEqual } from 'node:crypto';
import type { Failure } from '../failure';
import type { HashedPin } from '../schemas/machine';

const FREE_TRIES = 3;
const FIRST_WAIT_MS = 5000;
const LONGEST_WAIT_MS = 300_000;

function stretch(pin: string, salt: string): Buffer {
  return scryptSync(pin, salt, 32);
}

export function hashPin(pin: string): HashedPin {
  const salt = randomBytes(16).toString('hex');
  return { salt, hash: stretch(pin, salt).toString('hex') };
}

/** Checks tries from every door together, and makes each further wrong one wait twice as long. */
export class PinCheck {
  #wrong = 0;
  #shutUntil = 0;

  refusal(pin: string, { salt, hash }: HashedPin): Failure | null {
    const wait = this.#shutUntil - performance.now();
    if (wait > 0) return { code: 'forbidden', why: 'slow-down', seconds: Math.ceil(wait / 1000) };
    if (timingSafeEqual(stretch(pin, salt), Buffer.from(hash, 'hex'))) {
      this.#wrong = 0;
      return null;
    }
    console.warn(`A wrong PIN was tried (${++this.#wrong} in a row).`);
    const beyond = this.#wrong - FREE_TRIES;
    if (beyond >= 0) this.#shutUntil = performance.now() + Math.min(FIRST_WAIT_MS * 2 ** beyond, LONGEST_WAIT_MS);
    return { code: 'forbidden', why: 'wrong-pin' };
  }
}
