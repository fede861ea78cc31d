import { bestHumanHand } from '../../../engine/best-hand';
import { strength } from '../../../engine/hand';
import { isOver } from '../../../engine/outcome';
import { isWalkUpGame } from '../../../engine/short-game';
import type { Entry } from '../../../engine/types';
import type { Failure } from '../../../protocol/failure';
import type { SignedHand } from '../../../protocol/practice';
import type { Answer } from '../../../protocol/table';
import { nightOf } from '../night';
import type { SettingsStore } from '../settings/store';
import type { Tables } from '../tables/tables';

const PLACES = 5;

export function changesResult({ table, events }: Answer): boolean {
  return events.some(({ type }) => type === 'game-over') || table.undo?.command.type === 'correct';
}

/** Tonight's best hands from the walk-up table, one for each finished game. */
export class BestHands {
  constructor(
    private readonly settings: SettingsStore,
    private readonly tables: Tables,
  ) {}

  get tonight(): readonly SignedHand[] {
    const { bestHands } = this.settings.current;
    return bestHands?.night === nightOf(Date.now()) ? bestHands.hands : [];
  }

  /** From 1; null if the table's game has no hand in the list. */
  placeOf(table: number): number | null {
    const ended = this.#ended(table);
    return this.tonight.findIndex(({ game }) => game === ended?.startedAt) + 1 || null;
  }

  /** Enters the best hand of the walk-up game that has just ended or been corrected, if it earns a place. */
  enter(table: number): Failure | null {
    const ended = this.#ended(table);
    const best = ended && bestHumanHand(ended);
    if (!ended || !best) return null;
    const { switches } = ended.game;
    const letters = this.tonight.find(({ game }) => game === ended.startedAt)?.letters ?? '';
    const own: SignedHand = { game: ended.startedAt, letters, dice: [...best.dice], throws: best.throws };
    // The newest goes first among equals, so that the list never closes for the night.
    const hands = [own, ...this.tonight.filter(({ game }) => game !== own.game)]
      .sort((a, b) => strength(b, switches) - strength(a, switches) || a.throws - b.throws)
      .slice(0, PLACES);
    return hands.includes(own) ? this.#save(hands) : null;
  }

  sign(table: number, letters: string): Failure | null {
    const place = this.placeOf(table);
    return place ? this.#save(this.tonight.map((hand, at) => (at + 1 === place ? { ...hand, letters } : hand))) : null;
  }

  clear(): Failure | null {
    return this.#save([]);
  }

  #ended(table: number): Entry | null {
    const { latest } = this.tables.timeline(table);
    return table === this.settings.current.preferences.walkUp &&
      latest &&
      isWalkUpGame(latest.game) &&
      isOver(latest.game)
      ? latest
      : null;
  }

  #save(hands: SignedHand[]): Failure | null {
    return this.settings.save({ bestHands: { night: nightOf(Date.now()), hands } });
  }
}
