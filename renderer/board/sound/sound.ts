import type { Cue, Media } from '../../../protocol/venue';
import type { Link } from '../../link/link.svelte';
import { fetchMedia } from '../../link/media';
import { CUES, type Signal } from './cues';
import { playNotes } from './notes';

/** A venue's own file is cut off here, so that a whole album track doesn't play over the game. */
const LONGEST_SECONDS = 20;
const FADE_SECONDS = 0.05;
const DRAWN_MS = 400;

/** Null for a file that can't be played. */
export async function decodeSound(file: Blob | null): Promise<AudioBuffer | null> {
  const decoder = new OfflineAudioContext(1, 1, 44_100);
  return file && decoder.decodeAudioData(await file.arrayBuffer()).catch(() => null);
}

export class Sound {
  #opened?: AudioContext;
  #cue: GainNode | null = null;
  #busyUntil = 0;
  #restTimer?: ReturnType<typeof setTimeout>;
  readonly #own = new Map<string, Promise<AudioBuffer | null>>();

  /** Resolves once the browser lets this page make a sound, which may take a first key or click. */
  readonly allowed: Promise<void>;

  constructor(private readonly link: Link) {
    this.allowed = new Promise((resolve) => {
      const wake = (): void => {
        clearTimeout(drawn);
        void this.#wake().then(resolve);
      };
      // Opening the audio device blocks the page, so wait until the board is drawn or a key is pressed.
      const drawn = setTimeout(wake, DRAWN_MS);
      for (const gesture of ['keydown', 'click']) window.addEventListener(gesture, wake, { once: true });
    });
  }

  get #context(): AudioContext {
    return (this.#opened ??= new AudioContext());
  }

  /** A short sound that a venue can't replace, and that cuts no other short. */
  signal(what: Signal): void {
    const out = this.#open();
    if (out) this.#suspendAfter(playNotes(out, CUES[what]));
  }

  async play(cue: Cue): Promise<void> {
    this.stop();
    const out = this.#open();
    this.#cue = out;
    const buffer = await this.own(this.link.known?.venue.media[cue]);
    if (!out || out !== this.#cue) return;
    if (!buffer) {
      this.#suspendAfter(playNotes(out, CUES[cue]));
      return;
    }
    const source = new AudioBufferSourceNode(this.#context, { buffer });
    source.connect(out);
    source.start(0, 0, LONGEST_SECONDS);
    this.#suspendAfter(Math.min(buffer.duration, LONGEST_SECONDS));
  }

  stop(): void {
    this.#cue?.gain.setTargetAtTime(0, this.#context.currentTime, FADE_SECONDS);
    this.#cue = null;
  }

  /** The venue's own sound for a cue, decoded. Null if it is unset, missing or unplayable. */
  async own(file: Media[Cue]): Promise<AudioBuffer | null> {
    if (!file) return null;
    const loading = this.#own.get(file.id) ?? fetchMedia(this.link, file).then(decodeSound);
    this.#own.set(file.id, loading);
    const buffer = await loading;
    if (!buffer) this.#own.delete(file.id);
    return buffer;
  }

  #open(): GainNode | null {
    const { muted = true, volume = 0 } = this.link.known?.venue.preferences ?? {};
    if (muted || volume === 0) return null;
    void this.#wake();
    const out = new GainNode(this.#context, { gain: (volume / 100) ** 2 });
    out.connect(this.#context.destination);
    return out;
  }

  /** Always schedules a suspend, even if no sound follows. */
  async #wake(): Promise<void> {
    await this.#context.resume();
    this.#suspendAfter(0);
  }

  // A running audio device costs processor time even in silence.
  #suspendAfter(seconds: number): void {
    this.#busyUntil = Math.max(this.#busyUntil, this.#context.currentTime + seconds);
    clearTimeout(this.#restTimer);
    const quietMs = (this.#busyUntil - this.#context.currentTime + 5) * 1000;
    this.#restTimer = setTimeout(() => void this.#context.suspend(), quietMs);
  }
}
