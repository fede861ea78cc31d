import type { Named } from '../../engine/records/record';
import type { Timeline } from '../../engine/timeline';
import type { TableView } from '../../engine/view';
import { Devices } from '../dice/devices';
import { codeOf } from '../files/errors';
import { Backups } from './backup/backups';
import { Staging } from './backup/staging';
import { lockFolder, unusable } from './data-folder';
import { earlierGameRefusal } from './earlier-games';
import { isFailure, notSaved, type Failure } from './failure';
import { History, movesFigures } from './history/history';
import { resetPinIfAsked } from './kiosk/forgotten';
import { Kiosk } from './kiosk/kiosk';
import { needsPin } from './kiosk/protected';
import { MediaFolder } from './media';
import type { Push, Venue } from './messages';
import { Notices, type Notify } from './notices';
import { Queue } from './queue';
import type { Role } from './roles';
import type { Display } from './schemas/machine';
import type { Request } from './schemas/parse';
import type { Settings } from './schemas/settings';
import { SettingsFile, type OpenStore } from './settings';
import { Pairing } from './sharing/pairing';
import { Sharing } from './sharing/sharing';
import { Speakers } from './speakers';
import type { Answer, Terms, Veto } from './table';
import { Tables } from './tables';
import { Steward } from './tournament/steward';

export interface HostOptions {
  readonly data: string;
  readonly openStore: OpenStore;
  readonly demo?: boolean;
  readonly kiosk?: boolean;
  readonly lan?: boolean;
  /** The script of the thread that reads the history. */
  readonly historian?: string;
}

interface Stored {
  readonly settings: SettingsFile;
  readonly tables: Tables;
  readonly steward: Steward;
}

/** Owns the data folder and every table in it. Each door leads here. */
export class Host {
  readonly data: string;
  readonly close: () => void;
  readonly media: MediaFolder;
  readonly backups: Backups;
  readonly kiosk: Kiosk;
  readonly history: History;
  readonly sharing: Sharing;
  readonly pairing: Pairing = new Pairing(this);
  /** For the long jobs on all stored files: backing up, restoring and erasing. */
  readonly chores = new Queue();
  readonly speakers = new Speakers();
  readonly dice: Devices = new Devices(this);
  /** The desktop app says which screens there are; under `knobel serve` nobody does. */
  displays: (() => Display[]) | null = null;

  readonly #listeners = new Set<(push: Push) => void>();
  // Some come up while the folder is being opened, before there is a venue to tell of.
  readonly #notices = new Notices(() => this.#listeners.size > 0 && this.publishVenue());
  #stored: Stored;
  #changes = 0;

  constructor(private readonly options: HostOptions) {
    this.data = options.data;
    this.media = new MediaFolder(this.data);
    this.backups = new Backups(this);
    this.kiosk = new Kiosk(() => this.settings, options.kiosk ?? false);
    this.history = new History(this.data, () => this.settings, options.historian);
    this.sharing = new Sharing(this, options.lan ?? false);
    this.close = lockFolder(this.data);
    try {
      this.#stored = this.#open();
      this.#notices.failed(this.steward.followAll());
    } catch (error) {
      this.close();
      throw codeOf(error) ? unusable(this.data, error) : error;
    }
  }

  get settings(): Settings {
    return this.#stored.settings.current;
  }

  /** Goes up with everything that is stored. */
  get changes(): number {
    return this.#changes;
  }

  get tables(): Tables {
    return this.#stored.tables;
  }

  get steward(): Steward {
    return this.#stored.steward;
  }

  get venue(): Venue {
    const { entryModes, houseRules, preferences, media } = this.settings;
    const state = {
      demo: this.options.demo ?? false,
      kiosk: this.kiosk.state,
      event: this.steward.brief,
      addresses: this.sharing.addresses,
      notices: this.#notices.list,
      unsaved: this.#notices.unsaved,
    };
    return { entryModes, houseRules, preferences, media, ...state };
  }

  view(table: number): TableView {
    return this.tables.at(table).view;
  }

  timeline(table: number): Timeline {
    return this.tables.at(table).timeline;
  }

  /** A locked kiosk wants its PIN for some commands: with the command, or given earlier (`unlocked`). */
  submit(
    table: number,
    request: Request,
    { pin, unlocked, role, cautious }: { pin?: string; unlocked?: boolean; role?: Role; cautious?: boolean } = {},
  ): Answer | Failure {
    const wrongPin = pin === undefined ? null : this.kiosk.refusal(pin, role);
    if (wrongPin) return wrongPin;
    const locked = this.kiosk.state.locked && !unlocked && pin === undefined;
    const { steward } = this;
    const veto: Veto = (step) =>
      steward.vetoAt(table)(step) ??
      earlierGameRefusal(step, role, cautious) ??
      (locked && needsPin(step) ? { code: 'forbidden', why: 'pin' } : null);
    // A result that the tournament could not store must not be played over.
    const answer = steward.follow(table) ?? this.enter(table, request, { veto });
    if (isFailure(answer)) return answer;
    this.#notices.failed(steward.follow(table));
    if (role?.kind === 'scorer') this.#notices.failed(this.pairing.storePairedAt());
    // The tournament may have seated a latecomer since.
    return { ...answer, table: this.view(table) };
  }

  /** Stores a command and tells the screens. Only the tournament's own commands come here without `submit`. */
  enter(table: number, request: Request, terms: Terms): Answer | Failure {
    const before = this.view(table);
    const answer = this.tables.at(table).submit(request, terms);
    if (isFailure(answer)) this.#notices.failed(answer);
    else if (answer.table !== before) {
      this.#notices.saved();
      this.#changes++;
      this.#tell(table, answer);
      if (movesFigures(request.command, answer.table)) this.#recordsChanged();
    }
    return answer;
  }

  /** Adds strangers to the roster. Throws if the disk refuses. */
  enrol(people: readonly Named[]): void {
    this.tables.roster.enrol(people);
    this.#recordsChanged();
  }

  tournamentChanged(): void {
    this.#changes++;
    this.publishVenue();
    this.push({ kind: 'tournament' });
  }

  changeSettings(change: Partial<Settings>): Venue | Failure {
    try {
      this.#stored.settings.change(change);
    } catch (error) {
      return notSaved(error);
    }
    this.#changes++;
    if (change.roster) {
      this.steward.forgetView();
      this.push({ kind: 'tournament' });
    }
    if (change.roster ?? change.league ?? change.tab) this.#recordsChanged();
    return this.publishVenue();
  }

  /** Reads the data folder afresh after a restore or an erasure, and tells every screen. */
  reopen(): void {
    this.#notices.clear();
    this.#stored = this.#open();
    this.tournamentChanged();
    this.#recordsChanged();
    for (const [id] of this.tables.revs()) this.#tell(id, { table: this.view(id), events: [] });
    this.#notices.failed(this.steward.followAll());
  }

  readonly notify: Notify = (notice) => this.#notices.add(notice);

  dismissNotices(): Venue {
    this.#notices.clear();
    return this.publishVenue();
  }

  /** Returns the way to stop listening. */
  listen(listener: (push: Push) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Tells every listener, but for the one that the news came from. */
  push(push: Push, from?: (push: Push) => void): void {
    for (const listener of this.#listeners) if (listener !== from) listener(push);
  }

  publishVenue(): Venue {
    const { venue } = this;
    this.push({ kind: 'venue', venue });
    return venue;
  }

  #open(): Stored {
    Staging.finish(this.data);
    const settings = new SettingsFile(this.data, this.options.openStore, this.notify);
    resetPinIfAsked(this.data, settings, this.notify);
    return { settings, tables: new Tables(this.data, settings, this.notify), steward: new Steward(this) };
  }

  #tell(id: number, answer: Answer): void {
    this.push({ kind: 'table', id, ...answer });
    this.push({ kind: 'wall', table: this.tables.onWall(id) });
  }

  #recordsChanged(): void {
    this.history.forget();
    this.push({ kind: 'records' });
  }
}
