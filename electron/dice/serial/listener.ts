import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Faces } from '../../../engine/types';
import type { DiceFault, MonitorLine } from '../../../protocol/dice';
import type { Reading } from '../reading';
import type { DiceReceiver } from '../source';
import type { PortListener } from './connection';
import { LineSplitter } from './lines';
import { NamedDice } from './named';
import { meaningOf, type Meaning } from './protocol';
import { Tray } from './tray';

const GATHER_MS = 5000;
/** A bridge may report only every five seconds, and a throw may span two reports. */
const NAMED_GATHER_MS = 7000;
/** A die that has come to rest may yet be hit by another. */
const SETTLE_MS = 400;
const SILENCE_MS = 5000;
/** A device that was in mid-line when its port opened finishes that line well within this. */
const TAIL_MS = 40;
/** Most boards restart when their port opens, so a restart within this time is not reported. */
const BOOT_MS = 4000;

type Made = MonitorLine['made'];

/** Turns a port's bytes into throws and device status. */
export class DiceListener implements PortListener {
  #splitter = new LineSplitter();
  readonly #tray = new Tray();
  readonly #named = new NamedDice();
  #open = false;
  #openedAt = 0;
  #lines = 0;
  #silent = false;
  /** Runs once the device has sent a PING. */
  #silence?: NodeJS.Timeout;
  #gathering?: NodeJS.Timeout;
  #settling?: NodeJS.Timeout;

  constructor(
    private readonly path: string,
    private readonly receiver: DiceReceiver,
  ) {}

  opened(): void {
    this.#splitter = new LineSplitter();
    this.#open = true;
    this.#lines = 0;
    this.#restart();
    this.receiver.connected(null);
  }

  lost(fault: DiceFault): void {
    this.stop();
    this.receiver.connected(fault);
  }

  stop(): void {
    this.#open = false;
    this.dropGathered();
    clearTimeout(this.#silence);
    this.#silence = undefined;
    this.#silent = false;
  }

  async received(bytes: Uint8Array): Promise<void> {
    this.#silence?.refresh();
    if (this.#silent) this.receiver.connected(null);
    this.#silent = false;
    for (const text of this.#splitter.cut(bytes)) {
      // The port may have been closed during the `await` below.
      if (!this.#open) return;
      const made = text === null ? 'too-long' : this.#hear(text, meaningOf(text));
      this.#lines++;
      this.receiver.line({ text: text ?? '', made });
      // Yield, so that a waiting key press is handled before the next write to disk.
      if (made === 'throw' || made === 'cocked' || made === 'refused') await nextTurn();
    }
  }

  /** Discards an incomplete throw, and tells the operator. */
  dropGathered(): void {
    const dice = this.#gathered;
    this.#tray.drop();
    this.#named.drop();
    this.#stopTimers();
    if (dice.length === 0) return;
    this.receiver.gathered([]);
    this.receiver.remark({ kind: 'incomplete', dice });
  }

  /** Drops a throw with dice already landed, since it predates the change. A throw still rolling is kept. */
  tableMoved(): void {
    if (this.#gathered.length > 0) this.dropGathered();
  }

  get #gathered(): Faces {
    return [...this.#tray.gathered, ...this.#named.gathered];
  }

  #stopTimers(): void {
    clearTimeout(this.#gathering);
    clearTimeout(this.#settling);
    this.#settling = undefined;
  }

  #gatherFor(ms: number): void {
    clearTimeout(this.#gathering);
    this.#gathering = setTimeout(() => this.dropGathered(), ms);
  }

  #settleSoon(source: Tray | NamedDice): void {
    clearTimeout(this.#settling);
    this.#settling = setTimeout(() => {
      this.#settling = undefined;
      const landed = source.settle(this.receiver.wanted());
      if (!landed) return;
      const made = this.#take(landed);
      if (landed !== 'crooked') this.receiver.line({ text: '', settled: landed.dice, made });
    }, SETTLE_MS);
  }

  #take(landed: Reading | 'crooked'): Made {
    this.#stopTimers();
    this.receiver.gathered([]);
    if (landed !== 'crooked') return this.receiver.thrown(landed.dice, landed);
    this.receiver.remark({ kind: 'crooked' });
    return 'crooked';
  }

  #restart(): void {
    this.dropGathered();
    this.#tray.restart();
    this.#named.restart();
    this.#openedAt = performance.now();
  }

  #hear(text: string, meaning: Meaning): Made {
    const made = this.#hearNamed(meaning);
    if (made) return made;
    if (meaning.kind === 'shaking' || meaning.kind === 'cocked') this.dropGathered();
    this.#tray.notice(meaning);
    if (meaning.kind === 'dice') return this.#hearDice(meaning);
    if (meaning.kind === 'motion') this.#settling?.refresh();
    if (meaning.kind === 'crooked' && this.#tray.hearCrooked(this.receiver.wanted())) {
      this.#take('crooked');
      this.#gatherFor(GATHER_MS);
    }
    if (meaning.kind === 'misread') this.receiver.remark({ kind: 'misread', line: text.trim().slice(0, 40) });
    if (meaning.kind === 'alive') this.#silence ??= setTimeout(this.#fallSilent, SILENCE_MS);
    if (meaning.kind === 'hello' || meaning.kind === 'boot') {
      const inUse = this.#tray.hasThrown || performance.now() - this.#openedAt > BOOT_MS;
      this.#restart();
      if (inUse && this.#lines > 0) this.receiver.remark({ kind: 'reset' });
    }
    if (meaning.kind !== 'cocked') return meaning.kind;
    return this.#tray.hearCocked(performance.now()) === 'repeat' ? 'repeat' : this.receiver.cocked();
  }

  #hearNamed(meaning: Meaning): Made | null {
    const made = this.#named.hear(meaning);
    // A die that only repeats its face must not delay the throw.
    if (made === 'motion' || made === 'gathering' || made === 'crooked') {
      this.#tray.drop();
      this.receiver.gathered(this.#gathered);
      this.#gatherFor(NAMED_GATHER_MS);
      this.#settleSoon(this.#named);
    }
    return made;
  }

  #hearDice(line: Extract<Meaning, { kind: 'dice' }>): Made {
    const now = performance.now();
    if (line.form === 'bare' && this.#lines === 0 && now - this.#openedAt < TAIL_MS) return 'cut-off';
    if (line.dice.length > 1 && this.#gathered.length > 0) this.dropGathered();
    const heard = this.#tray.hear(line, this.receiver.wanted(), now);
    if (typeof heard !== 'string') return this.#take(heard);
    if (heard === 'steady-repeat') {
      this.receiver.repeating?.();
      return 'repeat';
    }
    if (heard !== 'gathering' && heard !== 'settling') return heard;

    const { gathered } = this.#tray;
    this.receiver.gathered(gathered);
    if (gathered.length === 1) this.#gatherFor(GATHER_MS);
    if (heard === 'settling') {
      clearTimeout(this.#gathering);
      this.#settleSoon(this.#tray);
    }
    return 'gathering';
  }

  readonly #fallSilent = (): void => {
    this.#splitter = new LineSplitter();
    this.#silent = true;
    this.receiver.connected({ code: 'silent', path: this.path, detail: '' });
  };
}
