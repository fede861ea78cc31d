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
  /** The reading that ended the last throw, and when it last came. */
  #resting: { readonly faces: string; readonly at: number } | null = null;

  notice({ kind }: Meaning): void {
    if (kind === 'shaking' || kind === 'settled') this.#shaking = kind === 'shaking';
    if (kind === 'shaking' || kind === 'settled' || kind === 'motion') this.#resting = null;
  }

  /** `wanted` is how many dice the table is waiting for, and `now` a time in milliseconds. */
  hear({ dice, form }: Extract<Meaning, { kind: 'dice' }>, wanted: number, now: number): Heard {
    const faces = digits(dice);
    if (form === 'once') this.#shaking = false;
    if (this.#shaking) return 'shaking';
    if (form !== 'once' && this.#resting?.faces === faces && now - this.#resting.at < REPEAT_MS) {
      this.#resting = { faces, at: now };
      return 'repeat';
    }

    const thrown = dice.length === 1 ? [...this.gathered, ...dice] : dice;
    const complete = dice.length > 1 || thrown.length >= wanted;
    this.hasThrown ||= complete;
    this.gathered = complete ? [] : thrown;
    this.#resting = complete ? { faces, at: now } : null;
    return complete ? { throw: thrown } : 'gathering';
  }
}
