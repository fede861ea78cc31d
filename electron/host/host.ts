import type { Timeline } from '../../engine/timeline';
import type { TableView } from '../../engine/view';
import { Devices } from '../dice/devices';
import { causeOf, codeOf } from '../files/errors';
import { lockFolder, unusable } from './data-folder';
import { isFailure, type Failure } from './failure';
import { Archive } from './journal/archive';
import { Shelf } from './journal/shelf';
import { MediaFolder } from './media';
import type { Push, Venue } from './messages';
import type { Notice } from './notice';
import { Roster } from './roster';
import type { Request } from './schemas/parse';
import type { Settings } from './schemas/settings';
import { SettingsFile, type OpenStore } from './settings';
import { Speakers } from './speakers';
import { Table, type Answer } from './table';

export interface HostOptions {
  readonly data: string;
  readonly openStore: OpenStore;
  readonly demo?: boolean;
}

/** Owns the data folder and every table in it. Each door leads here. */
export class Host {
  readonly close: () => void;
  readonly media: MediaFolder;
  readonly speakers = new Speakers();
  readonly dice: Devices = new Devices(this);
  readonly #settings: SettingsFile;
  readonly #roster: Roster;
  readonly #tables = new Map<number, Table>();
  readonly #listeners = new Set<(push: Push) => void>();
  #notices: readonly Notice[] = [];
  #games = 0;

  constructor(private readonly options: HostOptions) {
    this.media = new MediaFolder(options.data);
    this.close = lockFolder(options.data);
    try {
      this.#settings = new SettingsFile(options.data, options.openStore, this.#notify);
      this.#roster = new Roster(this.#settings);
      for (const table of Shelf.tablesIn(options.data)) this.#table(table);
    } catch (error) {
      this.close();
      throw codeOf(error) ? unusable(options.data, error) : error;
    }
  }

  get settings(): Settings {
    return this.#settings.current;
  }

  get venue(): Venue {
    const { entryModes, houseRules, preferences, media } = this.settings;
    return { demo: this.options.demo ?? false, entryModes, houseRules, preferences, media, notices: this.#notices };
  }

  view(table: number): TableView {
    return this.#table(table).view;
  }

  timeline(table: number): Timeline {
    return this.#table(table).timeline;
  }

  submit(table: number, request: Request): Answer | Failure {
    const before = this.view(table);
    const answer = this.#table(table).submit(request);
    if (!isFailure(answer) && answer.table !== before) this.push({ kind: 'table', id: table, ...answer });
    return answer;
  }

  changeSettings(change: Partial<Settings>): Venue | Failure {
    try {
      this.#settings.change(change);
    } catch (error) {
      return { code: 'not-saved', cause: causeOf(error) };
    }
    return this.#publishVenue();
  }

  dismissNotices(): Venue {
    this.#notices = [];
    return this.#publishVenue();
  }

  /** Returns the way to stop listening. */
  listen(listener: (push: Push) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  readonly #notify = (notice: Notice): void => {
    this.#notices = [...this.#notices, notice];
    if (this.#listeners.size > 0) this.#publishVenue();
  };

  #publishVenue(): Venue {
    const { venue } = this;
    this.push({ kind: 'venue', venue });
    return venue;
  }

  /** Tells every listener, but for the one that the news came from. */
  push(push: Push, from?: (push: Push) => void): void {
    for (const listener of this.#listeners) if (listener !== from) listener(push);
  }

  #table(id: number): Table {
    const known = this.#tables.get(id);
    if (known) return known;
    const shelf = new Shelf(this.options.data, id, this.#notify);
    this.#games = Math.max(this.#games, shelf.list().gamesUsed);
    const table = new Table({ archive: new Archive(shelf, () => ++this.#games), roster: this.#roster });
    this.#roster.recognise(table.view.players);
    this.#tables.set(id, table);
    return table;
  }
}
