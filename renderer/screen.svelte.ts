import { listenForKeys } from './keys/listen';
import { Pad } from './keys/pad.svelte';
import type { Page } from './keys/prompt';
import { Link } from './link/link.svelte';
import { connect } from './link/transport';
import { Moments } from './moments/moments.svelte';
import { signal } from './sound/signals';

/** One window or tab: its line to the host, its keys and its moments, which outlive a switch between pages. */
export class Screen {
  readonly link = new Link(Number(/[?&]table=([^&]+)/.exec(location.search)?.[1] ?? 1), connect);
  readonly pad: Pad = new Pad(this.link, this);
  readonly moments = new Moments(this.link);
  readonly signal = signal;

  #page = $state<Page>(location.pathname === '/board' ? 'board' : 'console');

  constructor() {
    listenForKeys((key, time) => {
      this.moments.stop();
      void this.pad.press(key, time);
    });
  }

  get page(): Page {
    return this.#page;
  }

  set page(page: Page) {
    this.#page = page;
    history.replaceState(null, '', `${page === 'board' ? '/board' : '/'}${location.search}`);
  }
}
