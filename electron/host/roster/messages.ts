import type { Named } from '../../../engine/records/record';
import type { Erased } from './erase/erase';
import type { Nothing } from '../../../protocol/messages';
import type { Person } from './format';

export interface Regular extends Omit<Person, 'erased'> {
  /** Finished games, under any of his names. */
  readonly games: number;
}

export interface RosterCalls {
  /** The regulars by name: no stand-ins, and nobody erased. */
  roster: { input: Nothing; output: { people: readonly Regular[] } };
  /** Those to offer for a seat: nobody retired, and whoever has played most of late first. */
  regulars: { input: Nothing; output: { people: readonly Named[] } };
  changePerson: { input: { id: string; name?: string; team?: string | null; retired?: boolean }; output: Nothing };
  /** `from` becomes another spelling of `into`. */
  mergePeople: { input: { from: string; into: string }; output: Nothing };
  /** Makes an alias a person of his own again, with the games played under it. */
  separatePerson: { input: { id: string }; output: Nothing };
  erasePerson: { input: { id: string }; output: Erased };
}
