import { itemAt } from '../../engine/list';
import { SLIDES, type Slide } from './slides';

const FIRST_MS = 30_000;
const SLIDE_MS = 15_000;

/** Offsets (x, y) that the picture cycles through, to prevent screen burn-in. */
const PLACES = [
  [0.5, 0.5],
  [0, 0],
  [1, 0.7],
  [0.2, 1],
  [0.8, 0.1],
  [0, 0.6],
  [1, 0.3],
] as const;

/** The board's slide show between games. */
export class Intermission {
  /** Null until the slide show starts; the board shows the last round meanwhile. */
  slide = $state<Slide | null>(null);
  #shown = $state(0);
  #onSponsor = $state(false);
  /** Counts on from game to game, so that short breaks don't always show the first sponsor. */
  #sponsors = $state(-1);

  /** `hasContent` is called just before each slide is due. A sponsor comes before each, if there are any. */
  constructor(
    private readonly hasContent: (slide: Slide) => Promise<boolean>,
    private readonly hasSponsors: () => boolean = () => false,
  ) {}

  /** The one whose slide is showing, if any is. */
  sponsorAmong<Sponsor>(sponsors: readonly Sponsor[]): Sponsor | undefined {
    return this.#onSponsor ? sponsors[this.#sponsors % sponsors.length] : undefined;
  }

  get place(): readonly [number, number] | null {
    return this.#shown === 0 ? null : itemAt(PLACES, this.#shown % PLACES.length);
  }

  /** Starts the slide show after a delay. Returns a function that stops it. */
  start(): () => void {
    let timer: ReturnType<typeof setTimeout>;
    let stopped = false;
    let turning = Promise.resolve();
    const turn = async (): Promise<void> => {
      const onSponsor = !this.#onSponsor && this.hasSponsors();
      const slide = onSponsor ? this.slide : await this.#after(this.slide);
      if (stopped) return;
      [this.slide, this.#onSponsor] = [slide, onSponsor];
      this.#sponsors += Number(onSponsor);
      this.#shown++;
    };
    const next = (): void => {
      turning = turning.then(turn);
      timer = setTimeout(next, SLIDE_MS);
    };
    timer = setTimeout(next, FIRST_MS);
    return () => {
      clearTimeout(timer);
      stopped = true;
      [this.slide, this.#onSponsor] = [null, false];
      this.#shown = 0;
    };
  }

  async #after(last: Slide | null): Promise<Slide> {
    const slide = itemAt(SLIDES, last ? (SLIDES.indexOf(last) + 1) % SLIDES.length : 0);
    return (await this.hasContent(slide)) ? slide : this.#after(slide);
  }
}
