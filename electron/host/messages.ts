import type { Command } from '../../engine/command';
import type { TableView } from '../../engine/view';
import type { Failure } from './failure';
import type { Notice } from './notice';
import type { CommandId } from './schemas/parse';
import type { EntryMode } from './schemas/settings';
import type { Answer } from './table';

export type { Answer, EntryMode, Failure, Notice };

/** What every screen knows beside its table. */
export interface Venue {
  readonly demo: boolean;
  readonly entryModes: Readonly<Record<string, EntryMode>>;
  readonly notices: readonly Notice[];
}

/** What a page may ask of the host, and what it gets back. */
export interface Calls {
  watch: { input: { table: number }; output: { table: TableView; venue: Venue } };
  command: { input: { table: number; command: Command & { rev?: number; id?: CommandId } }; output: Answer };
  setEntryMode: { input: { table: number; mode: EntryMode }; output: Venue };
  dismissNotices: { input: Record<string, never>; output: Venue };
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

export type Push =
  ({ readonly kind: 'table'; readonly id: number } & Answer) | { readonly kind: 'venue'; readonly venue: Venue };

/** To a page. */
export type Message = Reply | Push;

/** All that the desktop's preload script gives a page. */
export interface Bridge {
  readonly send: (call: Call) => void;
  readonly receive: (listener: (message: Message) => void) => void;
}
