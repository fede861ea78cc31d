import { traitsOf } from './command';
import { currentTurn, isBetweenRounds, turnsOf } from './cup';
import { entryAfter, roundOf, type MoveEntry } from './entry';
import { legalMoves } from './legal';
import { play } from './play';
import { findSeat } from './players';
import { isRefusal } from './refusal';
import { renumbered } from './renumber';
import type { Correction, Entry, Game, Identify, Key, Move, Refusal, Seat } from './types';

const STAGES: readonly Game['stage'][] = [1, 2, 'final'];

/** The entries that make up a round, unlike those that merely happen during one. */
function isOfRound(move: Move): boolean {
  return traitsOf(move).depth !== undefined;
}

export function playOn(last: Entry, rev: number, move: Move, identify?: Identify): Entry | Refusal {
  const played = play(last.game, move, identify);
  return isRefusal(played) ? played : entryAfter(last, rev, move, played);
}

function isMidRound(game: Game): boolean {
  return turnsOf(game).length > 0 && !isBetweenRounds(game);
}

/** Replays the entries that follow a corrected entry, one at a time. */
export class Refit {
  /** The round of the latest dice: its original number, and how many rounds precede it after the correction. */
  #round: { readonly was: number; readonly follows: number };
  /** Maps old player keys to new ones. Keys follow the order of joining, which a correction can change. */
  readonly #keys = new Map<Key | undefined, Key>();
  readonly #later: Correction['later'];
  readonly #assumes: boolean;
  /** Whether the latest entry of dice was left out. */
  #lostDice = false;

  constructor(
    public last: Entry,
    corrected: MoveEntry,
    { later, drop, assume = !drop }: Correction,
  ) {
    this.#later = later;
    this.#assumes = assume;
    this.#round = { was: roundOf(corrected), follows: corrected.earlier.game.roundsPlayed };
    for (const { key } of last.game.players) if (key < corrected.game.nextKey) this.#keys.set(key, key);
  }

  /** Adds `old` if it still fits, and says whether it did. */
  add(old: MoveEntry): boolean {
    const fitted = this.#fit(this.last, old) ?? this.#fitWithHelp(old);
    const { type } = old.command;
    if (isOfRound(old.command) && old.mark !== 'implied') this.#lostDice = !fitted;
    if (!fitted) return false;
    if (type === 'join' && fitted.player) this.#keys.set(old.player?.key, fitted.player.key);
    if (isOfRound(old.command)) this.#round = { was: roundOf(old), follows: fitted.earlier?.game.roundsPlayed ?? 0 };
    this.last = fitted;
    return true;
  }

  #seatIn(game: Game, oldKey: Key | undefined): Seat | null {
    return findSeat(game, this.#keys.get(oldKey) ?? null);
  }

  #fit(last: Entry, old: MoveEntry): Entry | null {
    const seats = old.earlier.game.players.map(({ key }) => this.#seatIn(last.game, key));
    const entry = playOn(last, old.rev, renumbered(old.command, seats), (name) => old.player?.id ?? name);
    if (isRefusal(entry) || !this.#meansTheSame(last.game, entry, old)) return null;
    return { ...entry, ...(old.mark && { mark: old.mark }) };
  }

  // The rules alone would often accept an entry for the wrong player, or in the wrong round.
  #meansTheSame(game: Game, entry: Entry, old: MoveEntry): boolean {
    const { type } = old.command;
    const then = old.earlier.game;
    const continues = isMidRound(then) && roundOf(old) === this.#round.was;
    const interrupts = isMidRound(game) && !continues;
    // These two can restart the round, which would silently discard its dice.
    if (type === 'leave' || type === 'adjust') return !interrupts;
    if (type === 'lost-game') return true;
    // If the correction has added a leg, this one may be the same leg, and must not count twice.
    if (type === 'took-leg') return STAGES.indexOf(game.stage) <= STAGES.indexOf(then.stage);
    if (type === 'result' || type === 'took-deckels')
      return !interrupts && !(continues && game.roundsPlayed > this.#round.follows);
    if (type === 'bought') return entry.player?.key === this.#keys.get(old.player?.key);
    if (!isOfRound(old.command) || this.#later === 'in-order') return true;

    const samePlayer = entry.player?.key === this.#keys.get(old.player?.key);
    return samePlayer && !interrupts && game.now.phase === then.now.phase && isMidRound(game) === isMidRound(then);
  }

  /** The move that must have happened without being entered, given that play continued with `old`. */
  #impliedMove(game: Game, old: MoveEntry): Move | null {
    const legal = legalMoves(game);
    const assumes = this.#assumes && old.mark !== 'implied';
    if (assumes && legal['play-off']?.formats.includes('skip')) return { type: 'play-off', format: 'skip' };
    // After a dropped throw, or mid-turn, the dice showing are not the player's final hand.
    const state = currentTurn(old.earlier.game)?.state;
    const ended = assumes && !this.#lostDice && state !== 'showing' && state !== 'turned';
    return legal.turn || (ended && legal.stand) ? { type: 'stand' } : null;
  }

  /** Makes `old` fit by inserting implied stands and skips and, with `same-players`, restoring the starter. */
  #fitWithHelp(old: MoveEntry): Entry | null {
    const imply = (last: Entry, move: Move | null): Entry | null => {
      const entry = move && playOn(last, old.rev, move);
      return !entry || isRefusal(entry) ? null : { ...entry, mark: 'implied' };
    };
    let { last } = this;
    do {
      const next = imply(last, this.#impliedMove(last.game, old));
      if (!next) break;
      const fitted = this.#fit(next, old);
      if (fitted) return fitted;
      last = next;
    } while (this.#assumes && old.mark !== 'implied');

    const starter = this.#seatIn(last.game, turnsOf(old.earlier.game)[0]?.key);
    if (this.#later !== 'same-players' || !starter || isMidRound(last.game)) return null;
    const restarted = imply(last, { type: 'adjust', starter });
    return restarted && this.#fit(restarted, old);
  }
}
