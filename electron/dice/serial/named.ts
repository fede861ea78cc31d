import type { Face, Faces } from '../../../engine/types';
import type { MonitorLine } from '../../../protocol/dice';
import type { Reading } from '../reading';
import type { Meaning } from './protocol';

/** Noise on the line must not fill the memory with names. */
const MAX_NAMES = 64;

/** What a die has done since it last began to roll. */
interface Roll {
  landed: Face | 'crooked' | null;
  inHand: boolean;
  /** A hand put it down, or changed its face. */
  meddled: boolean;
  /** It rolled without being picked up, although it reported being picked up for an earlier throw. */
  readonly unlifted: boolean;
}

interface Die {
  face: Face | null;
  roll: Roll | null;
  /** When it last reported being in a hand. */
  lifted: 'never' | 'earlier' | 'since-last-roll';
}

/** Tracks dice that report by name. A throw is the last face of each die that rolled, once all are still. */
export class NamedDice {
  readonly #dice = new Map<string, Die>();
  #current: Die | null = null;
  /** The last three that were thrown together. */
  #set: readonly Die[] = [];

  get gathered(): Faces {
    return this.#rolls.flatMap(({ landed }) => (typeof landed === 'number' ? [landed] : []));
  }

  get #rolls(): Roll[] {
    return [...this.#dice.values()].flatMap(({ roll }) => roll ?? []);
  }

  drop(): void {
    for (const die of this.#dice.values()) die.roll = null;
  }

  restart(): void {
    this.#current = null;
  }

  /** Handles a line; null if it is not about a named die. */
  hear(meaning: Meaning): MonitorLine['made'] | null {
    const { kind } = meaning;
    if (kind === 'die-name' || kind === 'end-of-die') {
      this.#current = kind === 'die-name' ? this.#named(meaning.name) : null;
      return kind;
    }
    const face = kind === 'dice' && meaning.form === 'labelled' && meaning.dice.length === 1 && meaning.dice[0];
    const state = kind === 'motion' || kind === 'handling' || kind === 'crooked' ? kind : face;
    if (!state) return null;
    if (this.#current) return follow(this.#current, state);
    // During a throw of named dice, a line whose name was lost could belong to any of them.
    return this.#rolls.length > 0 ? 'cut-off' : null;
  }

  /** The throw, if at least `wanted` dice have rolled and all of them have landed. */
  settle(wanted: number): Reading | 'crooked' | null {
    const [rolls, dice] = [this.#rolls, this.gathered];
    if (rolls.some(({ landed }) => landed === null)) return null;
    const crooked = dice.length < rolls.length;
    if (!crooked && dice.length < wanted) return null;

    if (rolls.length === 3) this.#set = [...this.#dice.values()].filter(({ roll }) => roll);
    const still = this.#set.flatMap(({ face, roll }) => (face && !roll ? [face] : []));
    this.drop();
    if (crooked) return 'crooked';
    return {
      dice,
      source: 'named',
      ...(this.#set.length > 0 && { still }),
      ...(rolls.length < 3 && rolls.every(({ unlifted }) => unlifted) && { doubt: 'knocked' }),
      ...(rolls.some(({ meddled }) => meddled) && { doubt: 'handled' }),
    };
  }

  #named(name: string): Die {
    const die = this.#dice.get(name) ?? { face: null, roll: null, lifted: 'never' };
    this.#dice.set(name, die);
    const [oldest] = this.#dice.keys();
    if (oldest !== undefined && this.#dice.size > MAX_NAMES) this.#dice.delete(oldest);
    return die;
  }
}

function follow(die: Die, state: 'motion' | 'handling' | 'crooked' | Face): MonitorLine['made'] {
  if (state === 'motion') {
    const unlifted = die.roll?.unlifted ?? die.lifted === 'earlier';
    die.roll = { landed: null, inHand: false, meddled: false, unlifted };
    if (die.lifted !== 'never') die.lifted = 'earlier';
    return state;
  }
  if (typeof state === 'number') die.face = state;
  const { roll } = die;
  if (state === 'handling') {
    die.lifted = 'since-last-roll';
    if (roll) roll.inHand = true;
    return state;
  }
  if (!roll || roll.landed === 'crooked') return 'not-rolled';
  if (state === roll.landed) return 'repeat';
  roll.meddled = roll.inHand;
  // What a hand does to a die that has landed changes nothing about the throw.
  if (roll.inHand && roll.landed !== null) return 'not-rolled';
  roll.landed = state;
  return state === 'crooked' ? state : 'gathering';
}
