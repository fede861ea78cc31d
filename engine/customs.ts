import { firstRepeat } from './list';
import type { Refusal } from './refusal';

/** A venue's change to a built-in forfeit, or a forfeit of its own. */
export interface HouseForfeit {
  readonly reason: string;
  /** What happened, and what is owed for it. Left out, the usual wording stands. */
  readonly offence?: string;
  readonly price?: string;
  /** Drawn as a shot glass, and not as a warning. */
  readonly drink?: boolean;
  /** Not offered on the screens. A script may still book it. */
  readonly hidden?: boolean;
}

/** The part of a house's rules that never moves a deckel. */
export interface Customs {
  readonly name?: string;
  /** What the loser buys. */
  readonly buys?: string;
  readonly forfeits?: readonly HouseForfeit[];
}

export const MAX_FORFEITS = 16;

export function impossibleCustoms({ forfeits = [] }: Customs): Refusal | null {
  const twice = firstRepeat(forfeits, ({ reason }) => reason);
  return twice ? { code: 'forfeit-twice', reason: twice.reason } : null;
}
