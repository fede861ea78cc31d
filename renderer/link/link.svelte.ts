import type {
  Answer,
  Call,
  CallName,
  DiceStatus,
  Echo,
  Failure,
  Input,
  Message,
  Output,
  Reply,
  Venue,
} from '../../electron/host/messages';
import type { TableView } from '../../engine/view';
import { textAt, textFor, type Text } from '../../text';
import { voiceOf } from '../../text/voice';
import type { Transport } from './transport';

export function failed(result: object): result is Failure {
  return 'code' in result;
}

/** What the host has said. A page holds no other copy of the game. */
export interface Known {
  readonly view: TableView;
  readonly venue: Venue;
}

/** A page's line to one table, the same over IPC and WebSocket. */
export class Link {
  /** Null until the host has first answered. */
  known = $state.raw<Known | null>(null);
  /** What another screen of this table is in the middle of. */
  echo = $state.raw<Echo | null>(null);
  /** This table's serial dice, if it has any. */
  device = $state.raw<DiceStatus | null>(null);
  /** Whether this screen has given the kiosk's PIN. */
  unlocked = $state(false);
  /** Goes up whenever what was fetched of the roster or the history may be out of date. */
  recordsChanged = $state(0);
  trouble = $state.raw<Failure | null>(null);
  /** Whether this is the one screen that plays the table's sounds. */
  speaking = false;

  #send: ((call: Call) => void) | null = null;
  #calls = 0;
  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- nothing is drawn from it
  readonly #waiting = new Map<number | null, (result: Reply['result']) => void>();
  #listeners: readonly ((change: Answer) => void)[] = [];

  constructor(
    readonly table: number,
    transport: Transport,
    /** The reader's own languages, for while the venue has chosen none. */
    private readonly languages: readonly string[] = [],
  ) {
    transport({
      opened: (send) => void this.#watch(send),
      received: (message) => this.#receive(message),
      closed: () => {
        this.#send = null;
        this.echo = null;
        this.speaking = false;
        this.unlocked = false;
        this.trouble = { code: 'offline' };
        for (const answer of this.#waiting.values()) answer(this.trouble);
        this.#waiting.clear();
      },
    });
  }

  /** The venue's voice, in the words of the game at this table. */
  get text(): Text {
    const voice = voiceOf(this.known?.venue.preferences ?? { language: 'system', wording: null }, this.languages);
    return this.known ? textAt(this.known.view, voice) : textFor('namibia', voice);
  }

  call<Name extends CallName>(name: Name, input: Input<Name>): Promise<Output<Name> | Failure> {
    const send = this.#send;
    if (!send) return Promise.resolve({ code: 'offline' });
    return new Promise((resolve) => {
      const number = ++this.#calls;
      this.#waiting.set(number, resolve);
      send({ number, name, input });
    });
  }

  /** Hears every change of the table. Catching up after a reload or a reconnection brings no events. */
  listen(listener: (change: Answer) => void): () => void {
    this.#listeners = [...this.#listeners, listener];
    return () => (this.#listeners = this.#listeners.filter((each) => each !== listener));
  }

  async #watch(send: (call: Call) => void): Promise<void> {
    this.#send = send;
    const watched = await this.call('watch', { table: this.table });
    this.trouble = failed(watched) ? watched : null;
    if (failed(watched)) return;
    this.device = watched.device;
    this.recordsChanged++;
    this.#change({ table: watched.table, events: [] }, watched.venue);
  }

  #receive(message: Message): void {
    if (message.kind === 'reply') {
      this.#waiting.get(message.number)?.(message.result);
      this.#waiting.delete(message.number);
    } else if (message.kind === 'speaker') {
      this.speaking = message.speaking;
    } else if (message.kind === 'dice') {
      this.device = message.status;
    } else if (message.kind === 'records') {
      this.recordsChanged++;
    } else if (message.kind === 'pass') {
      this.unlocked = message.unlocked;
    } else if (message.kind === 'echo') {
      this.echo = message.echo;
    } else if (this.known && message.kind === 'venue') {
      this.known = { ...this.known, venue: message.venue };
    } else if (this.known && message.kind === 'table' && message.id === this.table) {
      this.#change(message, this.known.venue);
    }
  }

  #change(change: Answer, venue: Venue): void {
    this.known = { view: change.table, venue };
    for (const listener of this.#listeners) listener(change);
  }
}
