import type { Sight } from '../protocol/camera';
import { CLEARED_SECONDS } from '../protocol/limits';
import type { Grey } from './picture';
import { sameSight } from './sight';

/** A frame from the camera. The full picture costs time, so it is made only when needed. */
export interface Frame {
  readonly time: number;
  readonly thumbnail: Grey;
  readonly full: () => Grey;
}

export type TrayNews = { readonly kind: 'moving' } | { readonly kind: 'rest'; readonly sight: Sight };

/** The longer side of a thumbnail, in which even a small die covers several pixels. */
export const THUMBNAIL = 96;

/** The tray is first read when it has been still for this long. A later frame must then read the same. */
const STILL_MS = 240;
const MOST_LOOKS = 4;
/** The time between frames. Fetching a frame is most of a still tray's cost, so one left alone is looked at seldom. */
const GAP_MS = { moving: 100, resting: 250, alone: 600 };
/** Later than a cleared tray becomes a stand, since a throw in its last moment must still be seen. */
const ALONE_MS = (CLEARED_SECONDS + 2) * 1000;

function brightness({ pixels }: Grey): number {
  let total = 0;
  for (const pixel of pixels) total += pixel;
  return total / pixels.length + 0.01;
}

/** A camera's own changes of exposure, and its noise, are not motion. */
function hasMoved(before: Grey, now: Grey): boolean {
  if (before.width !== now.width || before.height !== now.height) return true;
  const level = brightness(now);
  const [gain, least] = [level / brightness(before), 0.035 + 0.08 * level];
  let changed = 0;
  for (let at = 0; at < now.pixels.length; at++)
    if (Math.abs((before.pixels[at] ?? 0) * gain - (now.pixels[at] ?? 0)) > least) changed++;
  // After a large change of light the picture is read again, as it may have become usable.
  return changed > 2 || gain > 1.5 || gain < 1 / 1.5;
}

/** Follows the camera's frames, and reads the tray once each time it comes to rest. */
export class RestWatcher {
  /** The first frame since the last motion. Comparing with this, not the frame before, also catches a slow hand. */
  #since: Pick<Frame, 'time' | 'thumbnail'> | null = null;
  #looks: Sight[] = [];
  #resting = false;

  constructor(private readonly see: (tray: Grey) => Promise<Sight>) {}

  /** When the frame after the one at `time` is wanted. */
  dueAfter(time: number): number {
    if (!this.#resting || !this.#since) return time + GAP_MS.moving;
    return time + (time - this.#since.time < ALONE_MS ? GAP_MS.resting : GAP_MS.alone);
  }

  async next({ time, thumbnail, full }: Frame): Promise<TrayNews | null> {
    if (!this.#since || hasMoved(this.#since.thumbnail, thumbnail)) {
      const wasResting = this.#resting;
      [this.#since, this.#looks, this.#resting] = [{ time, thumbnail }, [], false];
      return wasResting ? { kind: 'moving' } : null;
    }
    if (this.#resting || time - this.#since.time < STILL_MS) return null;

    const [last] = this.#looks;
    const sight = await this.see(full());
    this.#looks.unshift(sight);
    if (!(last && sameSight(last, sight)) && this.#looks.length < MOST_LOOKS) return null;
    this.#resting = true;
    // A reading that wavered, or that any frame was unsure of, is in doubt.
    const wavered = this.#looks.some((each) => !sameSight(each, sight) || each.dice.some(({ sure }) => !sure));
    return { kind: 'rest', sight: { ...sight, doubtful: wavered || this.#looks.some(({ doubtful }) => doubtful) } };
  }
}
