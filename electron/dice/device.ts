import { isAside } from '../../engine/command';
import type { CommandOf, Faces } from '../../engine/types';
import type { TableView } from '../../engine/view';
import type { DiceCommand, DiceFault, DiceRemark, DiceStatus, MonitorLine } from '../../protocol/dice';
import { isFailure, type Failure } from '../../protocol/failure';
import type { Push } from '../../protocol/messages';
import { textFor } from '../../text/languages';
import type { Broadcast } from '../host/broadcast';
import type { Scoring } from '../host/scoring';
import type { Tables } from '../host/tables/tables';
import type { CameraReceiver } from './camera/source';
import { checkReading, mayHaveBeenThrown, overtaking } from './doubt';
import { commandFor, diceWanted, type Marked, type Reading } from './reading';
import type { DiceSource } from './source';

const MONITOR_LINES = 40;
const REMARK_MS = 8000;
/** The shortest interval between status updates to the screens. */
const PUBLISH_MS = 50;

export interface DiceNeeds {
  readonly tables: Tables;
  readonly scoring: Scoring;
  readonly broadcast: Broadcast;
}

/** One table's device: its readings become ordinary commands. */
export class TableDice<
  Choice extends { confirm: boolean },
  Source extends DiceSource = DiceSource,
> implements CameraReceiver {
  status: DiceStatus = {
    connected: false,
    fault: null,
    paused: false,
    gathered: [],
    waiting: null,
    doubt: null,
    remark: null,
  };
  readonly monitor: MonitorLine[] = [];
  readonly source: Source;

  readonly #stopListening: () => void;
  #stopped = false;
  #marked: Marked = null;
  /** Whether the faces of the last reading are in doubt. */
  #unsure = false;
  #publishing?: NodeJS.Timeout;
  #remarking?: NodeJS.Timeout;

  constructor(
    private readonly needs: DiceNeeds,
    readonly table: number,
    public choice: Choice,
    open: (receiver: CameraReceiver) => Source,
  ) {
    this.source = open(this);
    this.#stopListening = needs.broadcast.listen(this.#follow);
  }

  stop(): void {
    this.#stopped = true;
    this.#stopListening();
    this.source.stop();
    clearTimeout(this.#publishing);
    clearTimeout(this.#remarking);
  }

  pause(paused: boolean): void {
    this.source.dropGathered();
    this.#change({ paused, remark: null });
    this.discard();
  }

  discard(): void {
    this.#change({ waiting: null, doubt: null });
    this.#publish();
  }

  view(): TableView {
    return this.needs.tables.view(this.table);
  }

  wanted(): number {
    return diceWanted(this.view(), this.#marked);
  }

  scoresByItself(): boolean {
    const view = this.view();
    const computers = view.phase !== 'idle' && view.computersMove;
    return !this.choice.confirm && !this.status.paused && !this.status.waiting && !computers;
  }

  enter(type: 'stand' | 'turn'): void {
    const answer = this.needs.scoring.submit(this.table, { command: { type } });
    if (isFailure(answer)) this.remark({ kind: 'not-entered', failure: answer });
  }

  thrown(dice: Faces, clues: Omit<Reading, 'dice'>): MonitorLine['made'] {
    const { paused, waiting, doubt: open } = this.status;
    if (paused) return 'paused';
    // Scoring this now would replace a throw that is still waiting for the operator's answer.
    if (open && mayHaveBeenThrown(open)) {
      this.remark({ kind: 'unanswered', dice });
      return 'refused';
    }
    const timeline = this.needs.tables.timeline(this.table);
    const weighed = checkReading(timeline, this.view(), { ...clues, dice }, this.#marked);
    if (isFailure(weighed)) return this.#refuse(dice, weighed);
    const { command } = weighed;
    const doubt = waiting && clues.source === 'camera' ? overtaking(open, weighed.doubt) : weighed.doubt;
    this.#unsure = clues.doubt === 'unsure';
    if (!doubt && !this.choice.confirm) return this.#submit(command, dice) ?? 'throw';
    this.#change({ waiting: command, doubt, remark: null });
    return 'waiting';
  }

  repeating(): void {
    if (this.status.doubt?.kind === 'again') this.discard();
  }

  cocked(): MonitorLine['made'] {
    return this.status.paused ? 'paused' : (this.#submit({ type: 'cocked' }, []) ?? 'cocked');
  }

  gathered(gathered: Faces): void {
    if (this.status.paused) return;
    if (gathered.length + this.status.gathered.length > 0) this.#change({ gathered });
  }

  connected(fault: DiceFault | null): void {
    const { fault: known, remark } = this.status;
    // After an unplug every retry finds the port missing, so don't report that again.
    if (fault && known && (fault.code === known.code || (fault.code === 'missing' && known.code === 'unplugged')))
      return;
    this.#change({ connected: !fault, fault, remark: remark?.kind === 'fault' ? null : remark });
    if (!fault) return;
    this.remark({ kind: 'fault', fault });
    // Whoever started Knobel with --dice may be looking at the terminal.
    console.warn(textFor().dice.fault(fault));
  }

  remark(remark: DiceRemark): void {
    if (this.status.paused && remark.kind !== 'fault') return;
    this.#change({ remark });
    clearTimeout(this.#remarking);
    this.#remarking = setTimeout(() => this.#change({ remark: null }), REMARK_MS).unref();
  }

  dropRemark(): void {
    this.#change({ remark: null });
  }

  line(line: MonitorLine): void {
    if (this.monitor.push(line) > MONITOR_LINES) this.monitor.shift();
  }

  #change(change: Partial<DiceStatus>): void {
    this.status = { ...this.status, ...change };
    if (!this.#stopped) this.#publishing ??= setTimeout(this.#publish, PUBLISH_MS);
  }

  // Called directly after a key press, since the next key is interpreted against this status.
  readonly #publish = (): void => {
    clearTimeout(this.#publishing);
    this.#publishing = undefined;
    this.needs.broadcast.push({ kind: 'dice', id: this.table, status: this.status });
  };

  #submit(command: DiceCommand | CommandOf<'cocked'>, dice: Faces): 'refused' | null {
    const answer = this.needs.scoring.submit(this.table, { command });
    return isFailure(answer) ? this.#refuse(dice, answer) : null;
  }

  /** The player stood after all, so score the waiting dice for the next player. */
  #passOn(dice: Faces): void {
    const command = commandFor(this.view(), { dice, source: 'once' }, null);
    if (isFailure(command)) this.#refuse(dice, command);
    else if (this.#unsure) this.#change({ waiting: command, doubt: { kind: 'unsure' } });
    else this.#submit(command, dice);
  }

  #refuse(dice: Faces, failure: Failure): 'refused' {
    this.remark({ kind: 'refused', dice, failure });
    return 'refused';
  }

  readonly #follow = (push: Push): void => {
    if (!('id' in push) || push.id !== this.table) return;
    // Marks are positions, so they are valid only for the table's current `rev`.
    if (push.kind === 'echo' && (!push.echo || push.echo.rev === this.view().rev))
      this.#marked = push.echo?.draft.keep ?? null;
    if (push.kind !== 'table') return;
    const { undo, rev } = push.table;
    const entered = undo?.rev === rev ? undo.command : undefined;
    if (entered && isAside(entered)) return;
    if (entered?.type !== 'cocked') this.#marked = null;
    if (this.status.remark) this.dropRemark();
    const { waiting, doubt } = this.status;
    if (waiting) this.discard();
    this.source.tableMoved(entered);
    // Deferred, so that the screens receive the stand first.
    if (doubt?.kind === 'next-player' && entered?.type === 'stand') queueMicrotask(() => this.#passOn(doubt.dice));
  };
}
