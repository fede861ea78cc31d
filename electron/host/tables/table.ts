import { isDeepStrictEqual } from 'node:util';
import { isRefusal } from '../../../engine/refusal';
import { rolled } from '../../../engine/roll';
import { advance, UNUSED, type Advanced, type Timeline } from '../../../engine/timeline';
import type { Command, GameEvent, Identify } from '../../../engine/types';
import { viewOf, type TableView } from '../../../engine/view';
import type { CommandRequest } from '../../../protocol/commands';
import type { Failure } from '../../../protocol/failure';
import type { Answer } from '../../../protocol/table';
import { notSaved } from '../../files/errors';
import { beforeRematch, seatedTwice, toldApart, viewToday } from '../roster/at-table';
import type { Roster } from '../roster/roster';
import { drawDie } from './draw';
import type { TimelineStore } from './journal/timeline-store';
import type { GameTimes } from './journal/times';
import { RecentIds } from './recent-ids';

/** How long after a game its last entry may still be undone without the PIN. */
const JUST_ENDED_MS = 2 * 60_000;

/** A command that the rules have accepted, before it is stored. */
export interface Step {
  readonly before: Timeline;
  readonly command: Command;
  readonly advanced: Advanced;
  /** Whether the game on the table has only just ended. */
  readonly justEnded: boolean;
  /** The entry times of the game on the table, if it is stored. */
  readonly times: GameTimes | undefined;
  readonly openedAt: number;
}

/** A check from outside the game's rules, such as the kiosk's or a tournament's. */
export type Veto = (step: Step) => Failure | null;

export interface SubmitOptions {
  readonly veto?: Veto;
  /** Overrides the roster's `identify`. */
  readonly identify?: Identify;
}

export interface Storage {
  readonly store: TimelineStore;
  readonly roster: Roster;
}

/** One table: takes each command once, in order, and confirms it only when it is stored. */
export class Table {
  /** The `rev` at which the table was read from the disk. */
  readonly openedAt: number;
  #timeline: Timeline;
  #view: TableView;
  #endedAt = -Infinity;
  #enteredAt: number | null = null;
  readonly #ids: RecentIds;

  /** Without `storage` the table lives in memory alone, as for a replay. */
  constructor(private readonly storage?: Storage) {
    const { timeline, ids } = storage?.store.restore() ?? { timeline: UNUSED, ids: [] };
    this.openedAt = timeline.rev;
    this.#timeline = timeline;
    this.#view = this.#viewNow();
    this.#ids = new RecentIds(ids);
  }

  get view(): TableView {
    return this.#view;
  }

  get timeline(): Timeline {
    return this.#timeline;
  }

  /** How long ago the last entry was made; null if that was before this start. */
  get quietMs(): number | null {
    return this.#enteredAt === null ? null : Math.round(performance.now() - this.#enteredAt);
  }

  submit(request: CommandRequest, { veto, identify }: SubmitOptions = {}): Answer | Failure {
    const { command: asked, id, rev = this.#timeline.rev } = request;
    if (id !== undefined && this.#ids.has(id)) return { table: this.#view, events: [] };
    if (rev !== this.#timeline.rev) return { code: 'stale', rev: this.#timeline.rev };

    const meant = asked.type === 'roll' ? rolled(this.#timeline.latest?.game, asked, drawDie) : asked;
    const drawn = meant === asked ? undefined : true;
    const { store, roster } = this.storage ?? {};
    const apart = roster && toldApart(meant, this.#timeline, roster, identify);
    const command = apart?.command ?? meant;
    const before = store && command.type === 'undo' ? store.loadPrevious(this.#timeline) : this.#timeline;
    const from = roster && command.type === 'rematch' ? beforeRematch(before, roster) : before;
    const advanced = advance(from, command, apart ? () => apart.newcomer.id : (identify ?? roster?.identify));
    if (isRefusal(advanced)) return advanced;
    const twice = roster && seatedTwice(command, before, advanced.timeline, roster);
    if (twice) return twice;
    const justEnded = performance.now() - this.#endedAt < JUST_ENDED_MS;
    const times = before.latest ? store?.timesOf(before.latest) : undefined;
    const vetoed = veto?.({ before, command, advanced, justEnded, times, openedAt: this.openedAt });
    if (vetoed) return vetoed;
    try {
      const { game, player } = advanced.entry;
      const regulars = game.practice ? undefined : roster;
      if (game.practice) roster?.ensureSaved();
      if (apart) regulars?.enrol([apart.newcomer]);
      regulars?.enrol(game.players);
      // A correction can seat someone who leaves later, and so is not in `game.players`.
      if (player && command.type === 'correct') regulars?.enrol([player]);
      this.#timeline = store?.record({ command, id, drawn }, before, advanced) ?? advanced.timeline;
    } catch (error) {
      return notSaved(error);
    }

    const { toPlay, phase } = this.#view;
    this.#view = this.#viewNow();
    this.#enteredAt = performance.now();
    if (this.#view.phase !== 'over') this.#endedAt = -Infinity;
    else if (phase !== 'over' && command.type !== 'undo' && command.type !== 'redo') this.#endedAt = performance.now();
    if (id !== undefined) this.#ids.add(id);
    const fell: GameEvent[] = drawn && toPlay ? [{ type: 'drawn', seat: toPlay }] : [];
    return { table: this.#view, events: [...fell, ...advanced.events] };
  }

  /** Applies the roster's current names, and returns whether the view changed. */
  refreshNames(): boolean {
    const view = this.#viewNow();
    if (isDeepStrictEqual(view, this.#view)) return false;
    this.#view = view;
    return true;
  }

  /** Frees earlier games from memory. Only for a table without storage, just after a start that won't be undone. */
  forgetEarlier(): void {
    const { latest } = this.#timeline;
    if (latest) this.#timeline = { ...this.#timeline, latest: { ...latest, earlier: null } };
  }

  #viewNow(): TableView {
    return this.storage ? viewToday(this.#timeline, this.storage.roster) : viewOf(this.#timeline);
  }
}
