import type { Faces } from '../../engine/dice';
import type { Failure } from '../host/failure';
import type { Meaning } from './protocol';
import type { DiceCommand } from './reading';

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
  | { readonly kind: 'misread'; readonly line: string }
  | { readonly kind: 'fault'; readonly fault: DiceFault }
  | { readonly kind: 'reset' };

/** What the screens know of their table's device. */
export interface DiceStatus {
  readonly connected: boolean;
  readonly fault: DiceFault | null;
  readonly paused: boolean;
  /** The dice so far of a throw that comes one by one. */
  readonly gathered: Faces;
  /** A reading that waits for Enter. */
  readonly waiting: DiceCommand | null;
  readonly remark: DiceRemark | null;
}

/** A line in the monitor, and what was made of it. */
export interface MonitorLine {
  readonly text: string;
  readonly made:
    | Exclude<Meaning['kind'], 'dice'>
    | ('throw' | 'in-motion' | 'repeat' | 'gathering' | 'too-long' | 'cut-off' | 'paused' | 'waiting' | 'refused');
}

export interface Port {
  readonly path: string;
  readonly maker: string | null;
  readonly serialNumber: string | null;
  /** Its USB chip is one that home-made dice are built with. */
  readonly likely: boolean;
}
