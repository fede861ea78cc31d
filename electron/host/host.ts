import type { Named } from '../../engine/records/record';
import type { Timeline } from '../../engine/timeline';
import type { TableView } from '../../engine/view';
import { isFailure, notSaved, type Failure } from '../../protocol/failure';
import type { Display } from '../../protocol/machine';
import type { Push, Venue } from '../../protocol/messages';
import type { Role } from '../../protocol/roles';
import { DiceDevices } from '../dice/devices';
import { codeOf } from '../files/errors';
import { Backups, today } from './backup/backups';
import { fallbackFor, type Fallback } from './backup/fallback';
import { LostGames } from './backup/lost-games';
import { Replacement } from './backup/replacement';
import { Staging } from './backup/staging';
import { Transfers } from './backup/transfers';
import { inspect } from './backup/upkeep';
import { lockFolder, unusable } from './folder/location';
import { Kiosk } from './kiosk/kiosk';
import { needsPin } from './kiosk/protected';
import { nightOf } from './night';
import { Notices, type Notify } from './notices';
import type { Request } from './parse';
import { Queue } from './queue';
import { changesRecords, History } from './records/history';
import type { Settings } from './settings/format';
import type { OpenStore, SettingsStore } from './settings/store';
import { Pairing } from './sharing/pairing';
import { Sharing } from './sharing/sharing';
import { openStored } from './stored';
import { ClockCheck } from './tables/clock';
import { earlierGameRefusal } from './tables/earlier-games';
import type { Answer, SubmitOptions, Veto } from './tables/table';
import type { Tables } from './tables/tables';
import { TournamentRunner } from './tournament/runner';
import { MediaFolder } from './venue/media';
import { SpeakerPicker } from './venue/speakers';

export interface HostOptions {
  readonly data: string;
  readonly openStore: OpenStore;
  readonly demo?: boolean;
  readonly kiosk?: boolean;
  readonly lan?: boolean;
  /** The script of the thread that reads the history. */
  readonly workerScript?: string;
}

interface Stored {
  readonly settings: SettingsStore;
  readonly tables: Tables;
  readonly tournament: TournamentRunner;
  readonly clock: ClockCheck;
}

/** Owns the data folder and every table in it. Each door leads here. */
export class Host {
  readonly data: string;
  readonly media: MediaFolder;
  readonly backups: Backups;
  readonly transfers: Transfers;
  readonly replacement: Replacement = new Replacement(this);
  readonly lostGames: LostGames = new LostGames(this);
  readonly kiosk: Kiosk;
  readonly history: History;
  readonly sharing: Sharing;
  readonly pairing: Pairing = new Pairing(this);
  readonly speakers = new SpeakerPicker();
  readonly dice: DiceDevices = new DiceDevices(this);
  /** The desktop app says which screens there are; under `knobel serve` nobody does. */
  displays: (() => Display[]) | null = null;
  /** Likewise, it asks the operator for a folder. */
  pickFolder: (() => Promise<string | undefined>) | null = null;

  readonly #listeners = new Set<(push: Push) => void>();
  // Some come up while the folder is being opened, before there is a venue to tell of.
  readonly notices: Notices = new Notices(() => this.#listeners.size > 0 && this.publishVenue());
  readonly #chores = new Queue();
  #unlock: (() => void) | null;
  #stored: Stored;
  #changes = 0;

  /** Like the constructor, but it asks the kept backups for what the data folder has lost. */
  static async open(options: HostOptions): Promise<Host> {
    return new Host(options, await fallbackFor(options.data));
  }

  constructor(
    private readonly options: HostOptions,
    fallback: Fallback = {},
  ) {
    this.data = options.data;
    this.media = new MediaFolder(this.data);
    this.backups = new Backups(this.data);
    this.transfers = new Transfers(this.data);
    this.kiosk = new Kiosk(() => this.settings, options.kiosk ?? false);
    this.history = new History(
      this.data,
      () => {
        this.replacement.assertDone();
        return { settings: this.settings, losses: this.lostGames.losses, tonight: this.clock.tonight };
      },
      options.workerScript,
    );
    this.sharing = new Sharing(this, options.lan ?? false);
    this.#unlock = lockFolder(this.data);
    try {
      this.#stored = this.#open(undefined, fallback);
      this.checkClock();
      this.notices.failed(this.tournament.followAll());
    } catch (error) {
      this.close();
      throw codeOf(error) ? unusable(this.data, error) : error;
    }
  }

  close(): void {
    this.replacement.stop();
    this.#unlock?.();
    this.#unlock = null;
  }

  /** False once it is closed, and while files are being replaced. */
  get writable(): boolean {
    return this.#unlock !== null && !this.replacement.refusal;
  }

  get clock(): ClockCheck {
    return this.#stored.clock;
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

  get tournament(): TournamentRunner {
    return this.#stored.tournament;
  }

  get venue(): Venue {
    const { entryModes, houseRules, preferences, media } = this.settings;
    const state = {
      demo: this.options.demo ?? false,
      kiosk: this.kiosk.state,
      event: this.tournament.summary,
      addresses: this.sharing.addresses,
      notices: this.notices.list,
      unsaved: this.notices.unsaved,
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
    const { tournament } = this;
    const veto: Veto = (step) =>
      tournament.vetoAt(table)(step) ??
      this.lostGames.vetoAt(table)(step) ??
      earlierGameRefusal(step, role, this.clock, cautious) ??
      (locked && needsPin(step) ? { code: 'forbidden', why: 'pin' } : null);
    // A result that the tournament could not store must not be played over.
    const answer = tournament.follow(table) ?? this.enter(table, request, { veto });
    if (isFailure(answer)) return answer;
    this.notices.failed(tournament.follow(table));
    if (role?.kind === 'scorer') this.notices.failed(this.pairing.storePairedAt());
    // The tournament may have seated a latecomer since.
    return { ...answer, table: this.view(table) };
  }

  /** Stores a command and tells the screens. Only the tournament's own commands come here without `submit`. */
  enter(table: number, request: Request, terms: SubmitOptions): Answer | Failure {
    const before = this.view(table);
    const answer = this.replacement.refusal ?? this.tables.at(table).submit(request, terms);
    if (isFailure(answer)) this.notices.failed(answer);
    else if (answer.table !== before) {
      this.notices.saved();
      this.#changes++;
      this.#tell(table, answer);
      if (changesRecords(request.command, answer.table)) this.recordsChanged();
    }
    return answer;
  }

  /** Adds strangers to the roster. Throws if the disk refuses. */
  enrol(people: readonly Named[]): void {
    this.tables.roster.enrol(people);
    this.recordsChanged();
  }

  tournamentChanged(): void {
    this.#changes++;
    this.publishVenue();
    this.push({ kind: 'tournament' });
  }

  changeSettings(change: Partial<Settings>): Venue | Failure {
    try {
      this.replacement.assertDone();
      this.#stored.settings.change(change);
    } catch (error) {
      return notSaved(error);
    }
    this.#changes++;
    if (change.roster) {
      for (const [id] of this.tables.revs())
        if (this.tables.at(id).refreshNames()) this.#tell(id, { table: this.view(id), events: [] });
      this.tournament.forgetView();
      this.push({ kind: 'tournament' });
    }
    if (change.roster ?? change.league ?? change.tab) this.recordsChanged();
    return this.publishVenue();
  }

  /** Throws if the settings can't be replaced now. */
  rewriteSettings(): void {
    this.#stored.settings.change({});
  }

  /** Runs one of the long jobs on all stored files, such as backing up, after any that is under way. */
  chore<Result>(job: () => Promise<Result>): Promise<Result> {
    return this.#chores.run(() => {
      this.replacement.assertDone();
      return job();
    });
  }

  checkClock(): void {
    this.notices.keepUp('clock-wrong', this.clock.wrong ? { kind: 'clock-wrong', date: today() } : null);
  }

  /** Completes a replacement of files, reads the data folder afresh, and tells every screen. */
  reopen(otherGames: boolean): void {
    Staging.finish(this.data);
    this.notices.forget();
    this.#stored = this.#open(otherGames ? undefined : this.clock);
    this.checkClock();
    this.notices.saved();
    void inspect(this).catch(console.error);
    this.tournamentChanged();
    this.recordsChanged();
    for (const [id] of this.tables.revs()) this.#tell(id, { table: this.view(id), events: [] });
    this.notices.failed(this.tournament.followAll());
  }

  readonly notify: Notify = (notice) => this.notices.add(notice);

  dismissNotices(): Venue {
    this.notices.dismiss();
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

  #open(sameClock?: ClockCheck, fallback: Fallback = {}): Stored {
    const { settings, tables } = openStored(this.data, this.options.openStore, this.notify, fallback);
    const clock = sameClock ?? new ClockCheck(tables);
    // What was settled on an earlier night of the same date must not count against tonight.
    if (!sameClock && clock.wrong && settings.current.tab?.night === nightOf(Date.now()))
      settings.change({ tab: null });
    return { settings, tables, clock, tournament: new TournamentRunner(this) };
  }

  #tell(id: number, answer: Answer): void {
    this.push({ kind: 'table', id, ...answer });
    this.push({ kind: 'wall', table: this.tables.onWall(id) });
  }

  recordsChanged(): void {
    this.history.forget();
    this.push({ kind: 'records' });
  }
}
