import { isBlank } from './keys/draft';
import { listenForKeys } from './keys/listen';
import { Pad } from './keys/pad.svelte';
import type { Page, Scene } from './keys/prompt';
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

  #echoed = '';
  #page = $state<Page>(location.pathname === '/board' ? 'board' : 'console');

  constructor() {
    listenForKeys(this.pad.press);
  }

  /** Tells the table's other screens what is being typed or read here, whenever that changes. */
  echo(scene: Scene): void {
    const { table, view, draft } = scene;
    const { remark } = this.pad;
    const echo = {
      rev: view.rev,
      draft,
      sheet: this.pad.promptAt(scene).sheet ?? null,
      refusal: remark?.refusal ? remark.text : null,
    };
    const said = isBlank(draft) && !echo.sheet && !echo.refusal ? '' : JSON.stringify(echo);
    // A failure needs no word of its own: the link shows that it is down.
    if (said !== this.#echoed) void this.link.call('echo', { table, echo });
    this.#echoed = said;
  }

  interrupt(): void {
    this.moments.stop();
  }

  get page(): Page {
    return this.#page;
  }

  set page(page: Page) {
    this.#page = page;
    history.replaceState(null, '', `${page === 'board' ? '/board' : '/'}${location.search}`);
  }
}
