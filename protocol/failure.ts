import type { TournamentRefusal } from '../engine/tournament/order';
import type { Faces, Refusal } from '../engine/types';

/** Why a request changed nothing: the rules refused it, or it failed before reaching them. */
export type Failure =
  | Refusal
  | TournamentRefusal
  | SheetFailure
  | { readonly code: 'cannot-book'; readonly why: 'no-currency' | 'no-member' | 'no-entry' | 'future' }
  | { readonly code: 'no-such-person' | 'same-person' | 'both-entered' | 'nothing-to-settle' | 'no-such-game' }
  | { readonly code: 'person-exists' | 'made-up-name' | 'house-name-taken'; readonly name: string }
  | { readonly code: 'not-erased' | 'not-now' | 'not-saved' | 'no-port-list'; readonly cause: string }
  | { readonly code: 'game-lost' | 'computers-move' | 'pin-first' | 'too-fast' | 'offline' }
  | { readonly code: 'earlier-night'; readonly night: string }
  | { readonly code: 'bad-command'; readonly detail: string }
  | {
      readonly code: 'forbidden';
      readonly why:
        | 'origin'
        | 'host'
        | 'role'
        | 'unpaired'
        | 'wrong-code'
        | 'pin'
        | 'wrong-pin'
        | 'pin-at-pc'
        | 'slow-down'
        | 'closed-game';
      readonly seconds?: number;
    }
  | { readonly code: 'not-found'; readonly path: string }
  | { readonly code: 'stale'; readonly rev: number }
  | { readonly code: 'too-many-sponsors'; readonly most: number }
  | { readonly code: 'too-large'; readonly limit: string }
  | {
      readonly code: 'bad-file';
      readonly why: 'not-json' | 'not-house-rules' | 'newer' | 'field';
      readonly detail: string;
    }
  | { readonly code: 'too-many-houses'; readonly most: number }
  | { readonly code: 'camera-untried' }
  | { readonly code: 'table-has-dice'; readonly table: number }
  | { readonly code: 'kept-dice-gone'; readonly kept: Faces }
  | { readonly code: 'bad-backup'; readonly why: 'not-backup' | 'damaged' | 'newer'; readonly detail: string }
  | { readonly code: 'not-restored' | 'no-backup' | 'internal'; readonly cause: string }
  | {
      readonly code: 'bad-folder';
      readonly why: 'relative' | 'in-data' | 'missing' | 'refused';
      readonly detail: string;
    };

export function isFailure(value: object): value is Failure {
  return 'code' in value;
}
export type SheetFailure = { readonly code: 'bad-list' } & (
  | { readonly why: 'empty' | 'not-text' | 'old-workbook' | 'too-large' | 'unpacks' | 'too-many' | 'in-doubt' }
  | { readonly why: 'bad-workbook'; readonly detail: string }
  | { readonly why: 'quote'; readonly line: number }
  | { readonly why: 'no-sheet' | 'no-column'; readonly wanted: string; readonly among: readonly string[] }
);
