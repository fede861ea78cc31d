import { commandAt } from '../../../engine/computer';
import { isWalkUpGame } from '../../../engine/short-game';
import type { GameView } from '../../../engine/view';
import { isFailure, type Failure } from '../../../protocol/failure';
import { textFor } from '../../../text/languages';
import type { Broadcast } from '../broadcast';
import type { Scoring } from '../scoring';
import type { Tables } from '../tables/tables';

/** Long enough to see the dice land and read them. */
const MOVE_MS = 1100;
/** Long enough to see who paid. */
const NEW_ROUND_MS = 2800;
const RETRY_MS = 5000;

/** A stranger reads a sentence about each move, and several about the first payment. */
const COACHED = { move: 1800, newRound: 4500, firstPayment: 11_000 };

function pauseAt(view: GameView): number {
  if (!isWalkUpGame(view)) return view.settled ? NEW_ROUND_MS : MOVE_MS;
  if (!view.settled) return COACHED.move;
  return view.round === 2 ? COACHED.firstPayment : COACHED.newRound;
}

/** Plays the computer's seats at every table, with ordinary commands. It keeps no state but its timers. */
export class Computers {
  readonly #timers = new Map<number, NodeJS.Timeout>();
  #stopListening?: () => void;

  constructor(
    private readonly tables: Tables,
    private readonly scoring: Scoring,
    private readonly broadcast: Broadcast,
  ) {}

  start(): void {
    this.#stopListening = this.broadcast.listen((push) => {
      if (push.kind === 'table') this.#plan(push.id);
    });
    for (const [table] of this.tables.revs()) this.#plan(table);
  }

  stop(): void {
    this.#stopListening?.();
    this.#timers.forEach(clearTimeout);
    this.#timers.clear();
  }

  /** Does nothing unless it is the computer's move. */
  move(table: number): Failure | null {
    const view = this.#awaited(table);
    const answer = view && this.scoring.submit(table, { command: commandAt(view), rev: view.rev });
    if (!answer || !isFailure(answer)) return null;
    this.#plan(table, RETRY_MS);
    return answer;
  }

  /** A refusal, as by a full disk, is logged once however often the move is tried again. */
  #moveUnasked(table: number, retried: boolean): void {
    const failure = this.move(table);
    if (failure && !retried) console.warn(textFor().failure(failure));
  }

  #awaited(table: number): GameView | null {
    const view = this.tables.view(table);
    return view.phase !== 'idle' && view.computersMove ? view : null;
  }

  #plan(table: number, ms?: number): void {
    clearTimeout(this.#timers.get(table));
    const view = this.#awaited(table);
    // A move would end what can be redone, so after an undo the computer waits to be asked.
    if (!view || view.redo) return;
    this.#timers.set(table, setTimeout(() => this.#moveUnasked(table, ms !== undefined), ms ?? pauseAt(view)).unref());
  }
}
