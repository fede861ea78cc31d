import { sameDice } from './dice';
import { entriesUpTo, isMoveEntry, roundOf, type MoveEntry } from './entry';
import { keepForThrow, setAside } from './keeping';
import { outlookAtCup, type Option } from './odds/options';
import { isRefusal } from './refusal';
import { diceShowing } from './turn';
import type { Dice, Entry, Key } from './types';
import { viewOf } from './view';
import { diceAtCup } from './view-at-cup';

/** A choice that raised a player's risk. */
export interface Slip {
  readonly round: number;
  readonly dice: Dice;
  readonly made: Option;
  readonly best: Option;
}

export interface Review {
  /** How many rounds his own throws spared him; negative if they cost him some. */
  readonly luck: number;
  readonly costliest: Slip | null;
}

/** A longer game is judged by its end. */
const MOST_ENTRIES = 600;
/** The risks are estimates, so a smaller difference is not called a mistake. */
const LEAST_COST = 0.02;

function costOf(slip: Slip | null): number {
  return slip ? slip.made.risk - slip.best.risk : 0;
}

export function entriesToReview(latest: Entry): MoveEntry[] {
  return entriesUpTo(latest).slice(-MOST_ENTRIES).filter(isMoveEntry);
}

export function reviewOfEntry(entry: MoveEntry): Review | null {
  const { command, earlier } = entry;
  if (command.type !== 'throw' && command.type !== 'turn' && command.type !== 'stand') return null;
  const view = viewOf({ rev: earlier.rev, latest: earlier, undone: null });
  const outlook = view.phase === 'idle' ? null : outlookAtCup(view);
  const turn = diceAtCup(view);
  const keep = command.type === 'throw' ? keepForThrow(turn, earlier.game.switches, command) : [];
  if (!outlook || isRefusal(keep)) return null;

  const { options, escape } = outlook;
  const back = ('back' in command && command.back) || [];
  const [best, dice, kept] = [options[0], diceShowing(turn), setAside(turn, keep, back)];
  const made = options.find(
    (option) => option.move === command.type && sameDice(option.keep, keep) && sameDice(option.back ?? [], back),
  );
  return {
    luck: command.type === 'throw' ? escape.after(kept, command.dice) - escape.before(kept) : 0,
    costliest: best && made && dice ? { round: roundOf(entry), dice, made, best } : null,
  };
}

/** By seat; null for a player none of whose single throws were entered. */
export function reviewOf(latest: Entry, judge = reviewOfEntry): (Review | null)[] {
  const reviews = new Map<Key, Review>();
  const threw = new Set<Key>();
  for (const entry of entriesToReview(latest)) {
    const one = judge(entry);
    if (!one || !entry.player) continue;
    const { key } = entry.player;
    const { luck, costliest } = reviews.get(key) ?? { luck: 0, costliest: null };
    const worse = costOf(one.costliest) > Math.max(LEAST_COST, costOf(costliest));
    reviews.set(key, { luck: luck + one.luck, costliest: worse ? one.costliest : costliest });
    if (entry.command.type === 'throw') threw.add(key);
  }
  return latest.game.players.map(({ key }) => (threw.has(key) && reviews.get(key)) || null);
}
