import type { Correction, Move, Seat } from './command';
import { isBetweenRounds, turnsOf } from './cup';
import { entryAfter, roundOf, type Entry, type MoveEntry } from './entry';
import type { Game, Identify, Key } from './game';
import { legalMoves } from './legal';
import { play } from './play';
import { findSeat } from './players';
import { isRefusal, type Refusal } from './refusal';
import { renumbered } from './renumber';

/** The entries that fill a round, as against those that only happen during one. */
const DICE_MOVES: readonly Move['type'][] = [
  'roll-off',
  'hand',
  'throw',
  'turn',
  'stand',
  'cover',
  'play-off',
  'result',
];

export function playOn(last: Entry, rev: number, move: Move, identify?: Identify): Entry | Refusal {
  const played = play(last.game, move, identify);
  return isRefusal(played) ? played : entryAfter(last, rev, move, played);
}

function isMidRound(game: Game): boolean {
  return turnsOf(game).length > 0 && !isBetweenRounds(game);
}

/** Plays the entries after a corrected one again, one at a time. */
export class Refit {
  /** The round that the latest dice were thrown in: its old number, and how many rounds now come before it. */
  #round: { readonly was: number; readonly follows: number };
  /** Each player's key now, by the one he had. Keys go by order of joining, which a correction can change. */
  readonly #keys = new Map<Key | undefined, Key>();

  constructor(
    public last: Entry,
    corrected: MoveEntry,
    private readonly later: Correction['later'],
  ) {
    this.#round = { was: roundOf(corrected), follows: corrected.earlier.game.roundsPlayed };
    for (const { key } of last.game.players) if (key < corrected.game.nextKey) this.#keys.set(key, key);
  }

  /** Adds `old` if it still fits, and says whether it did. */
  add(old: MoveEntry): boolean {
    const fitted = this.#fit(this.last, old) ?? this.#fitWithHelp(old);
    if (!fitted) return false;
    const { type } = old.command;
    if (type === 'join' && fitted.player) this.#keys.set(old.player?.key, fitted.player.key);
    if (DICE_MOVES.includes(type)) this.#round = { was: roundOf(old), follows: fitted.earlier?.game.roundsPlayed ?? 0 };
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

  // The rules would accept many an entry for the wrong player, or in the wrong round.
  #meansTheSame(game: Game, entry: Entry, old: MoveEntry): boolean {
    const { type } = old.command;
    const then = old.earlier.game;
    const continues = isMidRound(then) && roundOf(old) === this.#round.was;
    const interrupts = isMidRound(game) && !continues;
    // These two may have the round thrown again, which would lose its dice without a word.
    if (type === 'leave' || type === 'adjust') return !interrupts;
    if (type === 'result') return !interrupts && !(continues && game.roundsPlayed > this.#round.follows);
    if (type === 'bought') return entry.player?.key === this.#keys.get(old.player?.key);
    if (!DICE_MOVES.includes(type) || this.later === 'in-order') return true;

    const samePlayer = entry.player?.key === this.#keys.get(old.player?.key);
    return samePlayer && !interrupts && game.now.phase === then.now.phase && isMidRound(game) === isMidRound(then);
  }

  /** The table went on, so sixes that could now be turned were stood on; and, if asked, the same player started. */
  #fitWithHelp(old: MoveEntry): Entry | null {
    const imply = (last: Entry, move: Move): Entry | null => {
      const entry = playOn(last, old.rev, move);
      return isRefusal(entry) ? null : { ...entry, mark: 'implied' };
    };
    const stood = legalMoves(this.last.game).turn ? imply(this.last, { type: 'stand' }) : null;
    const afterStanding = stood && this.#fit(stood, old);
    const last = stood ?? this.last;
    const starter = this.#seatIn(last.game, turnsOf(old.earlier.game)[0]?.key);
    if (afterStanding || this.later !== 'same-players' || !starter || isMidRound(last.game)) return afterStanding;
    const restarted = imply(last, { type: 'adjust', starter });
    return restarted && this.#fit(restarted, old);
  }
}
