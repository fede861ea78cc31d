import type { Seat } from './command';
import type { Misfit } from './correction';
import type { Dice } from './dice';
import type { PhaseName } from './game';

/** Why the rules turn a command down, with the facts that a message needs. */
export type Refusal =
  | { readonly code: 'wrong-phase'; readonly phase: PhaseName | 'idle' }
  | { readonly code: 'no-such-seat'; readonly seat: Seat }
  | { readonly code: 'not-playing'; readonly name: string }
  | { readonly code: 'too-few-players' }
  | { readonly code: 'too-many-players'; readonly most: number }
  | { readonly code: 'name-taken'; readonly name: string }
  | { readonly code: 'special-aus' }
  | { readonly code: 'special-twice'; readonly dice: Dice }
  | { readonly code: 'over-limit'; readonly limit: number }
  | { readonly code: 'no-throw-left' }
  | { readonly code: 'wrong-dice-count'; readonly expected: number }
  | { readonly code: 'must-beat'; readonly best: Dice }
  | { readonly code: 'cannot-keep'; readonly why: 'nothing-showing' | 'not-thrown' | 'all' | 'only-ones' }
  | { readonly code: 'cannot-turn'; readonly why: 'no-sixes' | 'turned' }
  | { readonly code: 'cannot-stand'; readonly why: 'fresh' | 'turned' | 'covered' }
  | { readonly code: 'cannot-cover'; readonly why: 'switched-off' | 'bonus' | 'throws-entered' }
  | { readonly code: 'cannot-join' }
  | { readonly code: 'cannot-skip' }
  | { readonly code: 'format-needed' }
  | { readonly code: 'format-chosen' }
  | { readonly code: 'same-player' }
  | { readonly code: 'winner-needed' }
  | { readonly code: 'no-julie-triple'; readonly why: 'switched-off' | 'no-triple' }
  | { readonly code: 'no-hum' }
  | { readonly code: 'nothing-to-buy' }
  | { readonly code: 'unknown-forfeit'; readonly reason: string; readonly known: readonly string[] }
  | { readonly code: 'too-many-forfeits'; readonly name: string; readonly most: number }
  | { readonly code: 'nothing-owed'; readonly name: string }
  | { readonly code: 'forfeit-twice'; readonly reason: string }
  | { readonly code: 'cannot-adjust'; readonly why: 'one-each' | 'legs' | 'holds-all' | 'not-finalist' }
  | { readonly code: 'wrong-total'; readonly found: number; readonly total: number }
  | { readonly code: 'no-such-entry'; readonly rev: number }
  | { readonly code: 'no-longer-fits'; readonly first: Misfit; readonly count: number }
  | { readonly code: 'nothing-to-undo' }
  | { readonly code: 'nothing-to-redo' };

export function isRefusal(value: object): value is Refusal {
  return 'code' in value;
}
