import type { Venue } from '../../protocol/venue';
import { diceCalls } from '../dice/calls';
import { cameraCalls } from '../dice/camera/calls';
import { DiceDevices } from '../dice/devices';
import { codeOf } from '../files/errors';
import { Backups } from './backup/backups';
import { backupCalls } from './backup/calls';
import { fallbackFor, type Fallback } from './backup/fallback';
import { LostGames } from './backup/lost-games';
import { Replacement } from './backup/replacement';
import { Staging } from './backup/staging';
import { inspect } from './backup/upkeep';
import { Broadcast } from './broadcast';
import { Book } from './club/book';
import { changesTakings, clubCalls } from './club/calls';
import { DataFolder } from './folder/data-folder';
import { unusable } from './folder/location';
import type { Handlers } from './handlers';
import { kioskCalls } from './kiosk/calls';
import { resetPinIfAsked } from './kiosk/forgotten';
import { Kiosk } from './kiosk/kiosk';
import { Notices } from './notices';
import { onAirCalls, onAirNow } from './on-air/calls';
import { BestHands, changesResult } from './practice/best-hands';
import { practiceCalls } from './practice/calls';
import { Computers } from './practice/computers';
import { recordsCalls } from './records/calls';
import { History, type HistoryContext } from './records/history';
import { forgetTonightsTab } from './records/settle';
import { rosterCalls } from './roster/calls';
import { recoverRoster } from './roster/from-journals';
import { Roster } from './roster/roster';
import { Scoring } from './scoring';
import type { Settings } from './settings/format';
import { SettingsStore, type OpenStore } from './settings/store';
import { sharingCalls } from './sharing/calls';
import { Pairing } from './sharing/pairing';
import { Sharing } from './sharing/sharing';
import { tableCalls } from './tables/calls';
import { ClockCheck } from './tables/clock';
import { Tables } from './tables/tables';
import { tournamentCalls } from './tournament/calls';
import { TournamentRunner } from './tournament/runner';
import { venueCalls } from './venue/calls';
import { houseRulesCalls } from './venue/house-rules-calls';
import { machineCalls, type DesktopHooks } from './venue/machine-calls';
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

export class Host {
  readonly broadcast = new Broadcast(() => this.venue);
  readonly notices = new Notices(() => this.broadcast.pushVenue());
  readonly clock = new ClockCheck(this.notices);
  readonly speakers = new SpeakerPicker();
  readonly desktop: DesktopHooks = {};
  readonly folder: DataFolder;
  readonly settings: SettingsStore;
  readonly tables: Tables;
  readonly tournament: TournamentRunner;
  readonly kiosk: Kiosk;
  readonly sharing: Sharing;
  readonly pairing: Pairing;
  readonly history: History;
  readonly backups: Backups;
  readonly replacement: Replacement;
  readonly lostGames: LostGames;
  readonly scoring: Scoring;
  readonly dice: DiceDevices;
  readonly computers: Computers;
  readonly book: Book;
  readonly handlers: Handlers;

  /** Like the constructor, but falls back on the backups for what the data folder has lost. */
  static async open(options: HostOptions): Promise<Host> {
    return new Host(options, await fallbackFor(options.data));
  }

  constructor(
    private readonly options: HostOptions,
    fallback: Fallback = {},
  ) {
    const { broadcast, notices, clock, desktop } = this;
    const folder = (this.folder = new DataFolder(options.data));
    const settings = (this.settings = new SettingsStore(folder, options.openStore, notices.add, this.#settingsSaved));
    const keepsCashBook = (): boolean => settings.current.preferences.currency !== null;
    const tables = (this.tables = new Tables(folder, new Roster(settings), notices, broadcast, keepsCashBook));
    const tournament = (this.tournament = new TournamentRunner(folder, tables, notices.add, broadcast));
    const kiosk = (this.kiosk = new Kiosk(settings, options.kiosk ?? false));
    const sharing = (this.sharing = new Sharing(settings, broadcast, options.lan ?? false));
    const pairing = (this.pairing = new Pairing(settings, tables, broadcast, clock));
    const history = (this.history = new History(folder.path, this.#historyContext, options.workerScript));
    const backups = (this.backups = new Backups(folder.path));
    const stores = { folder, settings, tables, notices, backups };
    const replacement = (this.replacement = new Replacement(stores, history, this.#reload));
    const lostGames = (this.lostGames = new LostGames(stores, replacement, broadcast));
    const scoring = (this.scoring = new Scoring(tables, notices, { kiosk, tournament, lostGames, clock, pairing }));
    const dice = (this.dice = new DiceDevices(settings, { tables, scoring, broadcast }));
    const computers = (this.computers = new Computers(tables, scoring, broadcast));
    const book = (this.book = new Book(folder, settings, notices, broadcast));
    const media = new MediaFolder(folder.path);
    const bestHands = new BestHands(settings, tables);
    broadcast.listen((push) => {
      if (push.kind === 'records') history.forget();
      if (push.kind === 'table' && changesResult(push)) notices.failed(bestHands.enter(push.id));
    });

    this.handlers = {
      ...tableCalls({ tables, scoring, settings, dice, broadcast }),
      ...venueCalls(settings, media, notices),
      ...onAirCalls(settings, media),
      ...houseRulesCalls(settings),
      ...machineCalls({ folder, settings, backups, kiosk, sharing, desktop, broadcast }),
      ...kioskCalls(kiosk, settings),
      ...diceCalls(dice, settings),
      ...cameraCalls(dice, settings),
      ...backupCalls({ ...stores, replacement, lostGames, clock }),
      ...rosterCalls({ ...stores, replacement }, history, tournament),
      ...recordsCalls({ history, settings, tables, scoring }),
      ...tournamentCalls(tournament, settings),
      ...sharingCalls(sharing, pairing, kiosk),
      ...clubCalls(book, settings, history),
      ...practiceCalls(tables, computers, bestHands),
    };
    try {
      this.#load(true, fallback);
      notices.failed(tournament.followAll());
    } catch (error) {
      this.close();
      throw codeOf(error) ? unusable(folder.path, error) : error;
    }
  }

  close(): void {
    this.computers.stop();
    this.replacement.stop();
    this.folder.close();
  }

  get venue(): Venue {
    const { entryModes, houseRules, preferences, media, onAir, camera } = this.settings.current;
    const { list: notices, unsaved } = this.notices;
    const state = {
      onAir: onAirNow(onAir),
      camera,
      kiosk: this.kiosk.state,
      event: this.tournament.summary,
      addresses: this.sharing.addresses,
      phoneTables: this.sharing.on ? this.pairing.phoneTables : [],
    };
    return { entryModes, houseRules, preferences, media, demo: this.options.demo ?? false, ...state, notices, unsaved };
  }

  /** Reads the data folder and repairs what it can. With `otherGames`, the clock is checked against them. */
  #load(otherGames: boolean, fallback: Fallback = {}): void {
    const { folder, settings, tables, notices, clock } = this;
    Staging.finish(folder.path);
    const found = settings.load(fallback.settings);
    resetPinIfAsked(folder.path, settings, notices.add);
    this.book.load();
    tables.load(fallback.games);
    recoverRoster(settings, tables, found, notices.add);
    if (otherGames) clock.start(tables);
    if (otherGames && clock.wrong) forgetTonightsTab(settings);
    this.tournament.load();
    clock.check();
  }

  /** Reloads the data folder after its files have been replaced. */
  readonly #reload = (otherGames: boolean): void => {
    this.notices.forget();
    this.#load(otherGames);
    this.notices.saved();
    this.folder.changes++;
    void inspect(this).catch(console.error);
    this.tournament.publish();
    this.broadcast.push({ kind: 'records' });
    for (const [id] of this.tables.revs()) this.tables.publish(id);
    this.notices.failed(this.tournament.followAll());
  };

  readonly #settingsSaved = (
    { roster, league, tab, bestHands, preferences }: Partial<Settings>,
    before: Settings,
  ): void => {
    const takings = preferences && changesTakings(before.preferences, preferences);
    if (roster) this.tables.refreshNames();
    if (roster) this.tournament.refreshNames();
    if (preferences) this.notices.failed(this.book.followCurrency());
    if (roster ?? league ?? tab ?? bestHands ?? takings) this.broadcast.push({ kind: 'records' });
    this.broadcast.pushVenue();
  };

  readonly #historyContext = (): HistoryContext => {
    this.folder.assertNotReplacing();
    return { settings: this.settings.current, losses: this.lostGames.losses, tonight: this.clock.tonight };
  };
}
