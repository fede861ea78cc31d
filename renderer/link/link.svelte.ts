import type { TableView } from '../../engine/view';
import type { Topic } from '../../protocol/call';
import type { CallName, Input, Output } from '../../protocol/calls';
import type { DiceStatus } from '../../protocol/dice';
import { isFailure, type Failure } from '../../protocol/failure';
import type { Message } from '../../protocol/messages';
import type { Role } from '../../protocol/roles';
import type { Answer, Echo, WallTable, Watched } from '../../protocol/table';
import type { Venue } from '../../protocol/venue';
import type { Text } from '../../text';
import { holdUntilReply } from './hold-until-reply';
import { PendingCalls } from './pending-calls';
import type { Transport } from './transport';
import { Wording } from './wording.svelte';

/** The latest state from the host. A page holds no other copy of the game. */
export interface TableState {
  readonly table: number;
  readonly view: TableView;
  readonly venue: Venue;
}

/** A page's connection to the host, following one table at a time, over IPC or WebSocket. */
export class Link {
  /** Null until the host has first answered. */
  known = $state.raw<TableState | null>(null);
  /** When `known.venue` came, by `performance.now()`. */
  venueHeardAt = $state(0);
  role = $state.raw<Role>({ kind: 'watcher' });
  /** What is being typed or shown on another screen of this table. */
  echo = $state.raw<Echo | null>(null);
  /** This table's serial dice or camera, if it has either. */
  device = $state.raw<DiceStatus | null>(null);
  /** Whether this screen has given the kiosk's PIN. */
  unlocked = $state(false);
  /** Per-topic counters, incremented whenever fetched data may be out of date. */
  readonly changes: Record<Topic, number> = $state({ records: 0, tournament: 0, sharing: 0 });
  failure = $state.raw<Failure | null>(null);
  /** Progress of this screen's backup or restore. */
  percent = $state<number | null>(null);
  /** Whether this is the one screen that plays the table's sounds. */
  speaking = false;
  /** Runs on each connection, before anything else is asked. */
  onConnect: (() => Promise<void>) | null = null;
  onWall: ((table: WallTable) => void) | null = null;

  readonly wording: Wording;
  topics: Watched['topics'] = {};

  readonly #calls = new PendingCalls();
  #listeners: readonly ((change: Answer) => void)[] = [];

  constructor(
    private readonly firstTable: number,
    transport: Transport,
    /** The browser's languages, used if the venue has not chosen one. */
    languages: readonly string[] = [],
  ) {
    this.wording = new Wording(languages);
    const connection = holdUntilReply({
      opened: (send) => {
        this.#calls.open(send);
        void this.#catchUp();
      },
      received: (message) => this.#receive(message),
      closed: () => {
        this.echo = null;
        this.speaking = false;
        this.unlocked = false;
        this.failure = { code: 'offline' };
        this.#calls.close();
      },
    });
    transport(connection);
  }

  get table(): number {
    return this.known?.table ?? this.firstTable;
  }

  /** The texts in the venue's language, using the terms of this table's rules. */
  get text(): Text {
    return this.wording.textAt(this.known?.view);
  }

  call<Name extends CallName>(name: Name, input: Input<Name>): Promise<Output<Name> | Failure> {
    return this.#calls.make(name, input);
  }

  /** Subscribes to table changes. The update after a reload or reconnection has no events. */
  listen(listener: (change: Answer) => void): () => void {
    this.#listeners = [...this.#listeners, listener];
    return () => (this.#listeners = this.#listeners.filter((each) => each !== listener));
  }

  /** Switches to another table. A paired phone always stays on its own table. */
  async switchTo(wanted: number, switching = true): Promise<void> {
    const table = this.role.kind === 'scorer' ? this.role.table : wanted;
    const watched = await this.call('watch', { table, switching });
    this.failure = isFailure(watched) ? watched : null;
    if (isFailure(watched)) return;
    [this.role, this.device, this.echo, this.topics] = [watched.role, watched.device, null, watched.topics];
    this.#hear(watched.venue);
    this.#change({ table: watched.table, events: [] }, { table, venue: watched.venue });
  }

  async #catchUp(): Promise<void> {
    await this.wording.ready;
    if (this.onConnect) await this.onConnect();
    await this.switchTo(this.table, false);
    for (const topic of ['records', 'tournament', 'sharing'] as const) this.changes[topic]++;
  }

  #receive(message: Message): void {
    const { known } = this;
    if (known && message.kind === 'venue') this.#hear(message.venue);
    if (message.kind === 'reply') this.#calls.answer(message);
    else if (message.kind === 'speaker') this.speaking = message.speaking;
    else if (message.kind === 'dice') this.device = message.status;
    else if (message.kind === 'pass') this.unlocked = message.unlocked;
    else if (message.kind === 'progress') this.percent = message.percent;
    else if (message.kind === 'role') this.role = message.role;
    else if (message.kind === 'echo') this.echo = message.echo;
    else if (message.kind === 'wall') this.onWall?.(message.table);
    else if (message.kind === 'venue') this.known = known && { ...known, venue: message.venue };
    else if (message.kind === 'table') {
      if (message.id === known?.table) this.#change(message, known);
    } else if (message.kind !== 'beat') this.changes[message.kind]++;
  }

  #hear({ preferences }: Venue): void {
    this.wording.follow(preferences);
    this.venueHeardAt = performance.now();
  }

  #change(change: Answer, at: Omit<TableState, 'view'>): void {
    this.known = { ...at, view: change.table };
    for (const listener of this.#listeners) listener(change);
  }
}
