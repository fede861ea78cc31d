import { today } from '../night';
import type { Notices } from '../notices';
import type { Tables } from './tables';

/** A clock that shows an earlier time was never set. */
const EARLIEST = Date.UTC(2025, 0, 1);
/** A clock that runs fast may be set back by this much without remark. */
const DRIFT_MS = 10 * 60_000;

/** The games that were not over when Knobel started: numbers above `after`, and those in `running`. */
export interface SinceStart {
  readonly after: number;
  readonly running: readonly number[];
}

/** Detects a wrong clock. A PC without a battery or a network starts from the same wrong time every night. */
export class ClockCheck {
  #notBefore = EARLIEST;
  #sinceStart: SinceStart | null = null;
  /** Wall-clock time minus monotonic time, which changes only when the clock is set. */
  #origin = 0;

  constructor(private readonly notices: Notices) {}

  /** Compares the clock with the tables' last entries. */
  start(tables: Tables): void {
    const found = tables.found().sort((a, b) => a.game - b.game);
    this.#origin = Date.now() - performance.now();
    this.#notBefore = Math.max(EARLIEST, (found.at(-1)?.time ?? 0) - DRIFT_MS);
    const running = found.filter(({ over }) => !over).map(({ game }) => game);
    this.#sinceStart = this.wrong ? { after: tables.gamesUsed, running } : null;
  }

  check(): void {
    this.notices.setCondition('clock-wrong', this.wrong ? { kind: 'clock-wrong', date: today() } : null);
  }

  /** Until a wrong clock is set, the games that Tonight may count, since their dates don't tell the nights apart. */
  get tonight(): SinceStart | null {
    const wasSet = Math.abs(Date.now() - performance.now() - this.#origin) > DRIFT_MS;
    return wasSet && !this.wrong ? null : this.#sinceStart;
  }

  /** Never set, or behind the last entry before this start. */
  get wrong(): boolean {
    return Date.now() < this.#notBefore;
  }
}
