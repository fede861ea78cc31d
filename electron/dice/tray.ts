import { digits, type Faces } from '../../engine/dice';
import type { Meaning } from './protocol';

const REPEAT_MS = 2000;

/** What came of a reading: a throw, or why it is none yet. */
export type Heard = { readonly throw: Faces } | 'shaking' | 'repeat' | 'gathering';

/** Tells throws from the other readings of a device: those in mid-shake, repeats, and single dice of a larger throw. */
export class Tray {
  /** The dice so far of a throw that is reported one by one. */
  gathered: Faces = [];
  hasThrown = false;
  #shaking = false;
  /** The readings that made the last throw, in the order that they would come again, and when one last came. */
  #resting: { readonly readings: readonly string[]; readonly at: number } | null = null;
  #cockedAt = -Infinity;

  /** The device has started afresh. Its dice still lie where they were. */
  restart(): void {
    this.hasThrown = false;
    this.#shaking = false;
  }

  notice({ kind }: Meaning): void {
    if (kind === 'shaking' || kind === 'settled') this.#shaking = kind === 'shaking';
    if (kind !== 'shaking' && kind !== 'settled' && kind !== 'motion') return;
    this.#resting = null;
    this.#cockedAt = -Infinity;
  }

  /** A die that stays cocked, or a stuck button, must not fill the journal. */
  hearCocked(now: number): 'cocked' | 'repeat' {
    const since = now - this.#cockedAt;
    this.#cockedAt = now;
    return since < REPEAT_MS ? 'repeat' : 'cocked';
  }

  /** `wanted` is how many dice the table is waiting for, and `now` a time in milliseconds. */
  hear({ dice, form }: Extract<Meaning, { kind: 'dice' }>, wanted: number, now: number): Heard {
    if (form === 'once') this.#shaking = false;
    if (this.#shaking) return 'shaking';
    if (form !== 'once' && this.#repeats(digits(dice), now)) return 'repeat';

    const single = dice.length === 1;
    const thrown = single ? [...this.gathered, ...dice] : dice;
    const complete = !single || thrown.length >= wanted;
    this.hasThrown ||= complete;
    this.gathered = complete ? [] : thrown;
    this.#resting = complete ? { readings: single ? thrown.map(String) : [digits(dice)], at: now } : null;
    this.#cockedAt = -Infinity;
    return complete ? { throw: thrown } : 'gathering';
  }

  /** A tray may send its last line again, or go round its dice one by one. */
  #repeats(reading: string, now: number): boolean {
    if (!this.#resting || now - this.#resting.at >= REPEAT_MS) return false;
    const { readings } = this.#resting;
    const goesRound = readings[0] === reading;
    if (!goesRound && readings.at(-1) !== reading) return false;
    this.#resting = { readings: goesRound ? [...readings.slice(1), reading] : readings, at: now };
    return true;
  }
}
