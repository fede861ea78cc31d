import { isAside, type CommandOf } from '../../engine/command';
import type { Faces } from '../../engine/dice';
import { isRefusal } from '../../engine/refusal';
import { advance } from '../../engine/timeline';
import { textFor } from '../../text';
import { isFailure, type Failure } from '../host/failure';
import type { Host } from '../host/host';
import type { Push } from '../host/messages';
import type { DiceChoice } from '../host/schemas/dice';
import { keepReading } from './connection';
import { DiceListener, type Player } from './listener';
import { commandFor, diceWanted, type DiceCommand, type Marked } from './reading';
import type { DiceFault, DiceRemark, DiceStatus, MonitorLine } from './status';

const MONITOR_LINES = 40;
const REMARK_MS = 8000;
/** However fast lines come, screens hear of the device this often at most. */
const PUBLISH_MS = 50;

/** One table's device: its readings become ordinary commands. */
export class Device implements Player {
  status: DiceStatus = { connected: false, fault: null, paused: false, gathered: [], waiting: null, remark: null };
  readonly monitor: MonitorLine[] = [];
  /** Resolves once the port has been let go. */
  readonly ended: Promise<void>;

  readonly #stop = new AbortController();
  readonly #listener: DiceListener;
  readonly #stopListening: () => void;
  #marked: Marked = null;
  #publishing?: NodeJS.Timeout;
  #remarking?: NodeJS.Timeout;

  /** `free` is when the device before this one has let go of its port. */
  constructor(
    private readonly host: Host,
    readonly table: number,
    public choice: DiceChoice,
    free: Promise<unknown>,
  ) {
    this.#listener = new DiceListener(choice.path, this);
    this.#stopListening = host.listen(this.#follow);
    this.ended = free.then(() => keepReading(choice, this.#listener, this.#stop.signal));
  }

  stop(): void {
    this.#stop.abort();
    this.#stopListening();
    this.#listener.stop();
    clearTimeout(this.#publishing);
    clearTimeout(this.#remarking);
  }

  pause(paused: boolean): void {
    this.#listener.dropGathered();
    this.#change({ paused, waiting: null, remark: null });
    this.#publish();
  }

  discard(): void {
    this.#change({ waiting: null });
    this.#publish();
  }

  wanted(): number {
    // While paused nothing is gathered, so no die of then can slip into a later throw.
    return this.status.paused ? 1 : diceWanted(this.host.view(this.table), this.#marked);
  }

  thrown(dice: Faces): MonitorLine['made'] {
    if (this.status.paused) return 'paused';
    const command = commandFor(this.host.view(this.table), dice, this.#marked);
    if (isFailure(command)) return this.#refuse(dice, command);
    if (!this.choice.confirm) return this.#submit(command, dice) ?? 'throw';

    const tried = advance(this.host.timeline(this.table), command);
    if (isRefusal(tried)) return this.#refuse(dice, tried);
    this.#change({ waiting: command, remark: null });
    return 'waiting';
  }

  cocked(): MonitorLine['made'] {
    return this.status.paused ? 'paused' : (this.#submit({ type: 'cocked' }, []) ?? 'cocked');
  }

  gathered(gathered: Faces): void {
    if (gathered.length + this.status.gathered.length > 0) this.#change({ gathered });
  }

  connected(fault: DiceFault | null): void {
    const { fault: known, remark } = this.status;
    // After an unplug the port is missing at each retry, which is no further news.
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

  line(line: MonitorLine): void {
    if (this.monitor.push(line) > MONITOR_LINES) this.monitor.shift();
  }

  #change(change: Partial<DiceStatus>): void {
    this.status = { ...this.status, ...change };
    if (!this.#stop.signal.aborted) this.#publishing ??= setTimeout(this.#publish, PUBLISH_MS);
  }

  // What a key has changed goes out at once, since the next key is read against it.
  readonly #publish = (): void => {
    clearTimeout(this.#publishing);
    this.#publishing = undefined;
    this.host.push({ kind: 'dice', id: this.table, status: this.status });
  };

  #submit(command: DiceCommand | CommandOf<'cocked'>, dice: Faces): 'refused' | null {
    const answer = this.host.submit(this.table, { command });
    return isFailure(answer) ? this.#refuse(dice, answer) : null;
  }

  #refuse(dice: Faces, failure: Failure): 'refused' {
    this.remark({ kind: 'refused', dice, failure });
    return 'refused';
  }

  readonly #follow = (push: Push): void => {
    if (!('id' in push) || push.id !== this.table) return;
    // Marks are positions, which mean other dice once the table has moved on.
    if (push.kind === 'echo' && (!push.echo || push.echo.rev === this.host.view(this.table).rev))
      this.#marked = push.echo?.draft.keep ?? null;
    if (push.kind !== 'table') return;
    const { undo, rev } = push.table;
    const entered = undo?.rev === rev ? undo.command : undefined;
    if (entered && isAside(entered)) return;
    if (entered?.type !== 'cocked') this.#marked = null;
    if (this.status.remark) this.#change({ remark: null });
    if (this.status.waiting) this.discard();
    this.#listener.dropGathered();
  };
}
