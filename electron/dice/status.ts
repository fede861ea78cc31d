import type { Dice, Faces } from '../../engine/types';
import type { Failure } from '../../protocol/failure';
import type { DiceCommand } from './reading';
import type { Meaning } from './serial/protocol';

/** Why a device can't be heard. */
export interface DiceFault {
  readonly code: 'no-module' | 'missing' | 'busy' | 'denied' | 'unplugged' | 'silent' | 'failed';
  readonly path: string;
  readonly detail: string;
}

/** Something that the operator should see, for a few seconds. */
export type DiceRemark =
  | { readonly kind: 'refused'; readonly dice: Faces; readonly failure: Failure }
  | { readonly kind: 'incomplete'; readonly dice: Faces }
  | { readonly kind: 'unanswered'; readonly dice: Faces }
  | { readonly kind: 'misread'; readonly line: string }
  | { readonly kind: 'fault'; readonly fault: DiceFault }
  | { readonly kind: 'crooked' }
  | { readonly kind: 'reset' };

/** Why a reading may not be a throw of the player at the cup. */
export type Doubt =
  /** `kept`: the named dice that lay still are not those set aside. `turned`: sixes may have been turned by hand. */
  | { readonly kind: 'again' | 'unnamed' | 'handled' | 'knocked' | 'kept' | 'turned' }
  /** He did not stand on `hand`. `mayBeHis` is false where the rules would refuse him these dice. */
  | { readonly kind: 'next-player'; readonly dice: Faces; readonly hand: Dice; readonly mayBeHis: boolean };

/** What the screens know of their table's device. */
export interface DiceStatus {
  readonly connected: boolean;
  readonly fault: DiceFault | null;
  readonly paused: boolean;
  /** The dice so far of a throw that comes one by one. */
  readonly gathered: Faces;
  /** A reading that waits for Enter. */
  readonly waiting: DiceCommand | null;
  /** Why it waits, unless every reading does. */
  readonly doubt: Doubt | null;
  readonly remark: DiceRemark | null;
}

/** A line in the monitor, and what was made of it. */
export interface MonitorLine {
  readonly text: string;
  /** In place of a line: these dice have now lain still for long enough. */
  readonly settled?: Faces;
  readonly made:
    | Exclude<Meaning['kind'], 'dice'>
    | ('throw' | 'gathering' | 'waiting' | 'refused')
    | ('in-motion' | 'not-rolled' | 'void' | 'repeat' | 'too-long' | 'cut-off' | 'paused');
}

export interface Port {
  readonly path: string;
  readonly maker: string | null;
  readonly serialNumber: string | null;
  /** Its USB chip is one that home-made dice are built with. */
  readonly likely: boolean;
}
