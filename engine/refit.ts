import type { Correction, Move } from './command';
import { isBetweenRounds, turnsOf } from './cup';
import { entryAfter, roundOf, type Entry, type MoveEntry } from './entry';
import type { Game, Identify } from './game';
import { play } from './play';
import { findSeat } from './players';
import { isRefusal, type Refusal } from './refusal';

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
  /** The round, by its old number, that the dice now on the table were thrown in. */
  #round: number;

  constructor(
    public last: Entry,
    corrected: MoveEntry,
    private readonly later: Correction['later'],
  ) {
    this.#round = roundOf(corrected);
  }

  /** Adds `old` if it still fits, and says whether it did. */
  add(old: MoveEntry): boolean {
    const fitted = this.#fit(this.last, old) ?? this.#fitWithHelp(old);
    if (!fitted) return false;
    this.last = fitted;
    if (DICE_MOVES.includes(old.command.type)) this.#round = roundOf(old);
    return true;
  }

  #fit(last: Entry, old: MoveEntry): Entry | null {
    const entry = playOn(last, old.rev, old.command, (name) => old.player?.id ?? name);
    if (isRefusal(entry) || !this.#meansTheSame(last.game, entry, old)) return null;
    return { ...entry, ...(old.mark && { mark: old.mark }) };
  }

  // The rules would accept many an entry for the wrong player, or in the wrong round.
  #meansTheSame(game: Game, entry: Entry, old: MoveEntry): boolean {
    const { command, earlier, player } = old;
    const samePlayer = entry.player?.key === player?.key;
    if (!DICE_MOVES.includes(command.type)) return samePlayer || !('seat' in command);
    if (this.later === 'in-order') return true;
    if (isMidRound(game) && roundOf(old) !== this.#round) return false;
    if (command.type === 'result') return samePlayer;
    return samePlayer && game.now.phase === earlier.game.now.phase && isMidRound(game) === isMidRound(earlier.game);
  }

  /** The table went on, so sixes that could now be turned were stood on; and, if asked, the same player started. */
  #fitWithHelp(old: MoveEntry): Entry | null {
    const imply = (last: Entry, move: Move): Entry | null => {
      const entry = playOn(last, old.rev, move);
      return isRefusal(entry) ? null : { ...entry, mark: 'implied' };
    };
    const stood = imply(this.last, { type: 'stand' });
    const afterStanding = stood && this.#fit(stood, old);
    const last = stood ?? this.last;
    const starter = findSeat(last.game, turnsOf(old.earlier.game)[0]?.key ?? null);
    if (afterStanding || this.later !== 'same-players' || !starter || isMidRound(last.game)) return afterStanding;
    const restarted = imply(last, { type: 'adjust', starter });
    return restarted && this.#fit(restarted, old);
  }
}
