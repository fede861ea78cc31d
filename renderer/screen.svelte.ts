import { isShow, type ScreenName, type Show } from '../protocol/shows';
import { Moments } from './board/moments/moments.svelte';
import type { Signal } from './board/sound/cues';
import { Sound } from './board/sound/sound';
import { isBlank } from './keys/draft';
import { listenForKeys } from './keys/listen';
import { Pad } from './keys/pad.svelte';
import { Link } from './link/link.svelte';
import { PhonePairing } from './link/pairing.svelte';
import type { Scene } from './link/scene';
import { showFor } from './link/show';
import { connect, tableAsked } from './link/transport';
import { Logo } from './ui/logo.svelte';

const RELOAD_MS = 3000;

/** The state of one window or tab that survives switching pages: its connection, pad, sound and moments. */
export class Screen {
  readonly #opened = location.pathname.slice(1);

  readonly link = new Link(tableAsked(), connect, navigator.languages);
  readonly pairing = this.#opened === 'score' ? new PhonePairing(this.link) : null;
  readonly pad: Pad = new Pad(this.link, this);
  readonly sound = new Sound(this.link);
  readonly moments = new Moments(this.link, this.sound);
  readonly logo = new Logo(this.link);
  /** Counts key presses and taps on this screen. */
  touches = $state(0);
  incomplete = $state(false);

  #echoed = '';
  #page = $state<ScreenName>(this.pairing ? 'score' : this.#opened === '' ? 'console' : 'board');

  constructor() {
    listenForKeys(this.pad);
  }

  get page(): ScreenName {
    return this.#page;
  }

  set page(page: ScreenName) {
    this.#page = page;
    history.replaceState(null, '', `/${page === 'console' ? '' : this.#opened || 'board'}${location.search}`);
  }

  /** What the board page shows. The console chooses for the TV, which in the desktop app is table 1's board. */
  get show(): Show {
    const { known, table } = this.link;
    if (known && (this.#opened === 'tv' || (window.knobel && table === 1))) return showFor(known.venue);
    return isShow(this.#opened) ? this.#opened : 'board';
  }

  async switchTo(table: number): Promise<void> {
    this.pad.act({ back: 'all' });
    await this.link.switchTo(table);
    history.replaceState(null, '', `${location.pathname}?table=${this.link.table}`);
  }

  /** After a part of the page failed to load. A browser never retries it, and after an upgrade the old files are gone. */
  reloadOnceHostAnswers(): void {
    this.incomplete = true;
    setInterval(() => void fetch('/').then(({ ok }) => ok && location.reload(), console.warn), RELOAD_MS);
  }

  signal(what: Signal): void {
    this.sound.signal(what);
  }

  interrupt(): void {
    this.touches++;
    this.moments.stop();
  }

  // The two calls below ignore failures, because a lost connection is shown elsewhere.

  /** Tells the table's other screens what is being typed or read here, whenever that changes. */
  echo(scene: Scene): void {
    const { table, role, view, draft } = scene;
    if (role === 'watcher') return;
    const { remark } = this.pad;
    const echo = {
      rev: view.rev,
      draft,
      // Only a dialog has a sheet, and the table's own prompt is costly to make on every key.
      sheet: (this.pad.dialogs.length > 0 && this.pad.promptAt(scene).sheet) || null,
      refusal: remark?.refusal ? remark.text : null,
    };
    const said = isBlank(draft) && !echo.sheet && !echo.refusal ? '' : JSON.stringify(echo);
    if (said !== this.#echoed) void this.link.call('echo', { table, echo });
    this.#echoed = said;
  }

  async offerSound(table: number, page: ScreenName | null): Promise<void> {
    await this.sound.allowed;
    await this.link.call('offerSound', { table, page });
  }
}
