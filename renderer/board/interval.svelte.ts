const FIRST_MS = 30_000;
const SLIDE_MS = 15_000;

/** Between games: the last result, the ladder and how to join in, in turn. */
const SLIDES = ['result', 'ladder', 'invitation'] as const;

/** Where the picture sits in its spare room, across and down, so that nothing burns into the screen. */
const PLACES = [
  [0.5, 0.5],
  [0, 0],
  [1, 0.7],
  [0.2, 1],
  [0.8, 0.1],
] as const;

/** The board's slide show between games. */
export class Interval {
  #step = $state(0);

  /** Null until the show has begun: the last round is still on the board. */
  get slide(): (typeof SLIDES)[number] | null {
    return this.#step === 0 ? null : (SLIDES[this.#step % SLIDES.length] ?? null);
  }

  get place(): readonly [number, number] | null {
    return this.#step === 0 ? null : (PLACES[this.#step % PLACES.length] ?? null);
  }

  /** Begins after a while, and returns the way to stop. */
  start(): () => void {
    let timer: ReturnType<typeof setTimeout>;
    const next = (): void => {
      this.#step++;
      timer = setTimeout(next, SLIDE_MS);
    };
    timer = setTimeout(next, FIRST_MS);
    return () => {
      clearTimeout(timer);
      this.#step = 0;
    };
  }
}
