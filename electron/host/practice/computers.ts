import { commandAt } from '../../../engine/computer';
import type { GameView } from '../../../engine/view';
import { isFailure } from '../../../protocol/failure';
import type { Broadcast } from '../broadcast';
import type { Scoring } from '../scoring';
import type { Tables } from '../tables/tables';

/** Long enough to see the dice land and read them. */
const MOVE_MS = 1100;
/** Long enough to see who paid. */
const NEW_ROUND_MS = 2800;
const RETRY_MS = 5000;

function pauseAt({ settled }: GameView): number {
  return settled ? NEW_ROUND_MS : MOVE_MS;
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
  move(table: number): void {
    const view = this.#awaited(table);
    if (!view) return;
    // The only refusals are a full disk or a restore, and the screens already show those.
    if (isFailure(this.scoring.submit(table, { command: commandAt(view), rev: view.rev }))) this.#plan(table, RETRY_MS);
  }

  #awaited(table: number): GameView | null {
    const view = this.tables.view(table);
    return view.phase !== 'idle' && view.computersMove ? view : null;
  }

  #plan(table: number, ms?: number): void {
    clearTimeout(this.#timers.get(table));
    const view = this.#awaited(table);
    if (view) this.#timers.set(table, setTimeout(() => this.move(table), ms ?? pauseAt(view)).unref());
  }
}
