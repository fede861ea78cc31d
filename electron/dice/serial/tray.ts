import { digits } from '../../../engine/dice';
import type { Face, Faces } from '../../../engine/types';
import { couldBeLying, type Reading } from '../reading';
import type { Meaning } from './protocol';

const REPEAT_MS = 2000;
/** Two intervals that differ by less than this mean that the device repeats on a timer. */
const STEADY_MS = 150;

/** A throw, or why the line doesn't complete one. `settling` means enough dice, but more may follow. */
export type TrayEvent =
  Reading | 'in-motion' | 'not-rolled' | 'void' | 'repeat' | 'steady-repeat' | 'gathering' | 'settling';

/** One die of a throw, and what the device said just before it. */
interface Single {
  readonly face: Face;
  readonly after: 'motion' | 'handling' | null;
  /** The die heard before it showed the same face, and nothing has rolled since. */
  readonly echoes: boolean;
}

/** Whether a die may be counted twice. Not if each rolled separately, or all fell together with no repeated face. */
function mayCountTwice(singles: readonly Single[]): boolean {
  if (singles.every(({ after }) => after === 'motion')) return false;
  return singles.some(({ after, echoes }, at) => echoes || (at > 0 && after === 'motion'));
}

/** For unnamed dice: separates throws from mid-shake readings, repeats and partial throws. */
export class Tray {
  hasThrown = false;
  #singles: readonly Single[] = [];
  #lastFace: Face | null = null;
  #shaking = false;
  /** The last sign of movement since a die was last heard. */
  #after: Single['after'] = null;
  /** What has happened to the dice since the last throw. Rolling outweighs handling. */
  #since: 'start' | 'nothing' | 'handling' | 'motion' = 'start';
  /** How many dice of a crooked throw have yet to report. */
  #void = 0;
  #lying: Faces = [];
  /** The last throw's lines, in the order they would repeat, and when one last arrived. */
  #resting: { readonly readings: readonly string[]; readonly at: number; readonly gap?: number } | null = null;
  /** Grows once the device has shown that it repeats itself more slowly. */
  #repeatMs = REPEAT_MS;
  #cockedAt = -Infinity;

  /** The dice so far of a throw that is reported one by one. */
  get gathered(): Faces {
    return this.#singles.map(({ face }) => face);
  }

  drop(): void {
    if (this.#singles.length > 0 && this.#since === 'motion') this.#since = 'nothing';
    this.#singles = [];
    this.#void = 0;
  }

  /** The device has started afresh. Its dice still lie where they were. */
  restart(): void {
    this.hasThrown = false;
    this.#shaking = false;
  }

  notice({ kind }: Meaning): void {
    if (kind === 'shaking' || kind === 'settled') this.#shaking = kind === 'shaking';
    if (kind === 'handling') {
      this.#after = kind;
      if (this.#since !== 'motion') this.#since = kind;
    }
    if (kind !== 'shaking' && kind !== 'settled' && kind !== 'motion') return;
    this.#after = this.#since = 'motion';
    this.#resting = null;
    this.#cockedAt = -Infinity;
  }

  /** A die that stays cocked, or a stuck button, must not fill the journal. */
  hearCocked(now: number): 'cocked' | 'repeat' {
    const since = now - this.#cockedAt;
    this.#cockedAt = now;
    return since < REPEAT_MS ? 'repeat' : 'cocked';
  }

  /** Whether this crooked die makes a throw void. One that lies askew in the cup does not. */
  hearCrooked(wanted: number): boolean {
    if (this.#void > 0) this.#skipVoid();
    else if (this.#since === 'motion' || this.#singles.length > 0) {
      this.#void = Math.max(1, wanted - this.#singles.length);
      this.#singles = [];
      this.#skipVoid();
      return true;
    }
    return false;
  }

  /** `wanted` is how many dice the table is waiting for, and `now` a time in milliseconds. */
  hear({ dice, form }: Extract<Meaning, { kind: 'dice' }>, wanted: number, now: number): TrayEvent {
    const once = form === 'once';
    const face = dice.length === 1 && dice[0];
    if (once) this.#shaking = false;
    else if (this.#shaking) return 'in-motion';
    else if (face && this.#void > 0) return this.#skipVoid();
    else if (this.#since === 'handling') return 'not-rolled';
    else if (this.#repeats(digits(dice), now)) return 'repeat';

    this.#cockedAt = -Infinity;
    if (!face) return this.#hearSeveral(dice, once, now);
    const echoes = face === this.#lastFace && this.#after !== 'motion';
    this.#singles = [...this.#singles.slice(-wanted), { face, after: this.#after, echoes }];
    this.#lastFace = face;
    this.#after = this.#resting = null;
    if (this.#singles.length < wanted) return 'gathering';
    // If dice rolled after the first landed, one may have reported twice, so wait for a possible further reading.
    if (!once && this.#singles.slice(1).some(({ after }) => after === 'motion')) return 'settling';
    return this.#fromSingles(wanted, once, now);
  }

  settle(wanted: number): Reading {
    return this.#fromSingles(wanted, false, performance.now());
  }

  #skipVoid(): 'void' {
    if (--this.#void === 0) this.#since = 'nothing';
    return 'void';
  }

  #hearSeveral(dice: Faces, once: boolean, now: number): TrayEvent {
    const before = this.#resting;
    const reading = this.#complete(dice, once);
    const gap = reading.doubt && before ? now - before.at : undefined;
    this.#resting = { readings: [digits(dice)], at: now, gap };
    if (gap === undefined || Math.abs(gap - (before?.gap ?? Infinity)) > STEADY_MS) return reading;
    this.#repeatMs = gap * 1.5;
    return 'steady-repeat';
  }

  #fromSingles(wanted: number, once: boolean, now: number): Reading {
    const singles = this.#singles;
    const dice = this.gathered.slice(-wanted);
    const reading = this.#complete(dice, once);
    this.#resting = { readings: dice.map(String), at: now };
    if (once || reading.doubt) return reading;
    if (singles.some(({ after }) => after === 'handling')) return { ...reading, doubt: 'handled' };
    return singles.length > wanted || mayCountTwice(singles) ? { ...reading, doubt: 'unnamed' } : reading;
  }

  #complete(dice: Faces, once: boolean): Reading {
    const since = this.#since;
    const again = !once && since !== 'motion' && couldBeLying(dice, this.#lying);
    if (!again) this.#lying = dice;
    this.hasThrown = true;
    this.#since = 'nothing';
    this.#after = null;
    this.drop();
    if (once) return { dice, source: 'once' };
    return { dice, source: 'unnamed', first: since === 'start', ...(again && { doubt: 'again' }) };
  }

  /** A tray may resend its last line, or cycle through its dice one by one. */
  #repeats(reading: string, now: number): boolean {
    if (!this.#resting || now - this.#resting.at >= this.#repeatMs) return false;
    const { readings } = this.#resting;
    const goesRound = readings[0] === reading;
    if (!goesRound && readings.at(-1) !== reading) return false;
    this.#resting = { readings: goesRound ? [...readings.slice(1), reading] : readings, at: now };
    return true;
  }
}
