import type { DiceStatus, MonitorLine, Port } from '../electron/dice/status';
import type { KeptBackup } from '../electron/host/backup/backups';
import type { BackupCalls } from '../electron/host/backup/messages';
import type { KioskState } from '../electron/host/kiosk/kiosk';
import type { Notice } from '../electron/host/notices';
import type { CommandId } from '../electron/host/parse';
import type { HistoryCalls } from '../electron/host/records/messages';
import type { RosterCalls } from '../electron/host/roster/messages';
import type { SignUpCalls } from '../electron/host/roster/sign-up/messages';
import type { EntryMode } from '../electron/host/settings/format';
import type { SharingCalls } from '../electron/host/sharing/messages';
import type { Answer } from '../electron/host/tables/table';
import type { WallTable } from '../electron/host/tables/tables';
import type { TournamentCalls, TournamentSummary } from '../electron/host/tournament/messages';
import type { SoundOffer } from '../electron/host/venue/speakers';
import type { LogPage } from '../engine/log';
import type { Preview } from '../engine/preview';
import type { Command, Correction, Roll } from '../engine/types';
import type { TableView } from '../engine/view';
import type { DiceChoice } from './dice';
import type { Failure } from './failure';
import type { HouseRules } from './house-rules';
import type { Display, Machine } from './machine';
import type { Role } from './roles';
import type { Echo, Sheet } from './table';
import type { Cue, Media, Preferences, Slot } from './venue';

export type { Answer, Cue, DiceChoice, DiceStatus, Display, Echo, EntryMode, Failure, HouseRules, KeptBackup };
export type { Machine, Media, Notice, Port, Preferences, Role, Sheet, Slot, WallTable };

/** What every screen knows beside its table. */
export interface Venue {
  readonly demo: boolean;
  readonly entryModes: Readonly<Record<string, EntryMode>>;
  readonly houseRules: readonly HouseRules[];
  readonly preferences: Preferences;
  readonly media: Media;
  readonly kiosk: KioskState;
  readonly event: TournamentSummary | null;
  /** Where other devices reach the scoreboard. */
  readonly addresses: readonly string[];
  /** Why the last entry could not be saved, until one has been. */
  readonly unsaved: string | null;
  readonly notices: readonly Notice[];
}

/** A chosen device, as the operator sees it. */
export interface DeviceView {
  readonly table: number;
  readonly choice: DiceChoice;
  readonly status: DiceStatus;
  readonly monitor: readonly MonitorLine[];
}

/** This PC, as the operator sees it. */
export interface MachineView {
  readonly machine: Machine;
  readonly hasPin: boolean;
  /** Null outside the desktop app. */
  readonly displays: readonly Display[] | null;
  readonly backups: readonly KeptBackup[];
  readonly secondFolder: string | null;
  readonly data: string;
}

/** The input or the output of a call that has none. */
export type Nothing = Record<string, never>;

/** What a page may ask of the host, and what it gets back. Files travel as base64. */
export interface Calls extends BackupCalls, HistoryCalls, RosterCalls, SignUpCalls, TournamentCalls, SharingCalls {
  /** `turning` is a page that goes from one table to another, as against one that has just loaded. */
  watch: {
    input: { table: number; turning?: boolean };
    output: { table: TableView; venue: Venue; device: DiceStatus | null; role: Role };
  };
  watchWall: { input: { watching: boolean }; output: { tables: readonly WallTable[] } };
  /** With `cautious`, a command that would change a game of an earlier night is refused, so that the page can ask. */
  command: {
    input: {
      table: number;
      command: (Command | Roll) & { rev?: number; id?: CommandId };
      pin?: string;
      cautious?: boolean;
    };
    output: Answer;
  };
  setEntryMode: { input: { table: number; mode: EntryMode }; output: Venue };
  echo: { input: { table: number; echo: Echo }; output: Nothing };
  log: { input: { table: number; page: number }; output: LogPage };
  viewBefore: { input: { table: number; rev: number }; output: TableView };
  viewAfterLeave: { input: { table: number; seat: number }; output: TableView };
  preview: { input: { table: number; correction: Correction }; output: Preview };
  setPreferences: { input: Partial<Preferences>; output: Venue };
  setMedia: { input: { slot: Slot; file: { name: string; type: string; bytes: string } | null }; output: Venue };
  media: { input: { id: string }; output: { bytes: string | null } };
  /** With no page, the offer is withdrawn. */
  offerSound: { input: { table: number; page: SoundOffer['page'] | null }; output: Nothing };
  saveHouseRules: { input: { set: HouseRules; replaces?: string }; output: Venue };
  deleteHouseRules: { input: { name: string }; output: Venue };
  importHouseRules: { input: { file: string }; output: HouseRules };
  exportHouseRules: { input: { set: HouseRules }; output: { text: string } };
  dicePorts: { input: Nothing; output: { ports: readonly Port[] } };
  diceDevices: { input: Nothing; output: { devices: readonly DeviceView[] } };
  setDice: { input: { table: number; choice: DiceChoice | null }; output: Venue };
  pauseDice: { input: { table: number; paused: boolean }; output: Nothing };
  discardReading: { input: { table: number }; output: Nothing };
  unlock: { input: { pin: string }; output: Nothing };
  lock: { input: Nothing; output: Nothing };
  /** A page stands still behind its print dialog, and says so first, or a kiosk would take it for hung. */
  beginPrint: { input: Nothing; output: Nothing };
  endPrint: { input: Nothing; output: Nothing };
  machine: { input: Nothing; output: MachineView };
  setMachine: { input: Partial<Machine>; output: Venue };
  setPin: { input: { pin: string }; output: Venue };
  readLog: { input: Nothing; output: { text: string } };
  dismissNotices: { input: Nothing; output: Venue };
}

export type CallName = keyof Calls;
export type Input<Name extends CallName> = Calls[Name]['input'];
export type Output<Name extends CallName> = Calls[Name]['output'];

/** From a page. `number` pairs the call with its reply. */
export interface Call<Name extends CallName = CallName> {
  readonly number: number;
  readonly name: Name;
  readonly input: Input<Name>;
}

export interface Reply {
  readonly kind: 'reply';
  readonly number: number | null;
  readonly result: Output<CallName> | Failure;
}

/** What a page fetches, and is told to fetch again. `records` is the roster, tonight, the history and the league. */
export type Topic = 'records' | 'tournament' | 'sharing';

export type Push =
  | ({ readonly kind: 'table'; readonly id: number } & Answer)
  | { readonly kind: 'echo'; readonly id: number; readonly echo: Echo | null }
  | { readonly kind: 'dice'; readonly id: number; readonly status: DiceStatus | null }
  | { readonly kind: 'wall'; readonly table: WallTable }
  | { readonly kind: Topic }
  | { readonly kind: 'venue'; readonly venue: Venue };

/** To a page. */
export type Message =
  | Reply
  | Push
  | { readonly kind: 'speaker'; readonly speaking: boolean }
  | { readonly kind: 'pass'; readonly unlocked: boolean }
  | { readonly kind: 'role'; readonly role: Role }
  /** How far the page's own backup or restore has got. */
  | { readonly kind: 'progress'; readonly percent: number }
  /** Says only that the line is alive. */
  | { readonly kind: 'beat' };

/** All that the desktop's preload script gives a page. */
export interface Bridge {
  readonly send: (call: Call) => void;
  /** A `Message` comes as JSON, since the bridge takes many times longer to copy it field by field. */
  readonly receive: (listener: (json: string) => void) => void;
}
