import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Faces } from '../../engine/dice';
import type { PortListener } from './connection';
import { LineCutter } from './lines';
import { meaningOf, type Meaning } from './protocol';
import type { DiceFault, DiceRemark, MonitorLine } from './status';
import { Tray } from './tray';

const GATHER_MS = 5000;
const SILENCE_MS = 5000;
/** A device that was in mid-line when its port opened finishes that line well within this. */
const TAIL_MS = 40;
/** Most boards restart when their port opens, and that is no news. */
const BOOT_MS = 4000;

type Made = MonitorLine['made'];

/** Whatever the device is playing for: a table, or a terminal. */
export interface Player {
  /** How many single dice make up the next throw. */
  wanted(): number;
  thrown(dice: Faces): Made;
  cocked(): Made;
  gathered(dice: Faces): void;
  connected(fault: DiceFault | null): void;
  remark(remark: DiceRemark): void;
  line(line: MonitorLine): void;
}

/** Makes throws, and news of the device, out of a port's bytes. */
export class DiceListener implements PortListener {
  #cutter = new LineCutter();
  readonly #tray = new Tray();
  #open = false;
  #openedAt = 0;
  #lines = 0;
  #silent = false;
  /** Runs once the device has sent a PING. */
  #silence?: NodeJS.Timeout;
  #gathering?: NodeJS.Timeout;

  constructor(
    private readonly path: string,
    private readonly player: Player,
  ) {}

  opened(): void {
    this.#cutter = new LineCutter();
    this.#open = true;
    this.#lines = 0;
    this.#restart();
    this.player.connected(null);
  }

  lost(fault: DiceFault): void {
    this.stop();
    this.player.connected(fault);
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
    if (this.#silent) this.player.connected(null);
    this.#silent = false;
    for (const text of this.#cutter.cut(bytes)) {
      // The port may have been given up while we stood aside.
      if (!this.#open) return;
      const made = text === null ? 'too-long' : this.#hear(text, meaningOf(text));
      this.#lines++;
      this.player.line({ text: text ?? '', made });
      // A key that is waiting goes before the next write to disk.
      if (made === 'throw' || made === 'cocked' || made === 'refused') await nextTurn();
    }
  }

  /** Gives up, visibly, on a throw that has come only in part. */
  dropGathered(): void {
    clearTimeout(this.#gathering);
    const { gathered: dice } = this.#tray;
    if (dice.length === 0) return;
    this.#tray.gathered = [];
    this.player.gathered([]);
    this.player.remark({ kind: 'incomplete', dice });
  }

  #restart(): void {
    this.dropGathered();
    this.#tray.restart();
    this.#openedAt = performance.now();
  }

  #hear(text: string, meaning: Meaning): Made {
    this.#tray.notice(meaning);
    if (meaning.kind === 'dice') return this.#hearDice(meaning);
    if (meaning.kind === 'shaking' || meaning.kind === 'cocked') this.dropGathered();
    if (meaning.kind === 'misread') this.player.remark({ kind: 'misread', line: text.trim().slice(0, 40) });
    if (meaning.kind === 'alive') this.#silence ??= setTimeout(this.#fallSilent, SILENCE_MS);
    if (meaning.kind === 'hello' || meaning.kind === 'boot') {
      const inUse = this.#tray.hasThrown || performance.now() - this.#openedAt > BOOT_MS;
      this.#restart();
      if (inUse && this.#lines > 0) this.player.remark({ kind: 'reset' });
    }
    if (meaning.kind !== 'cocked') return meaning.kind;
    return this.#tray.hearCocked(performance.now()) === 'repeat' ? 'repeat' : this.player.cocked();
  }

  #hearDice(reading: Extract<Meaning, { kind: 'dice' }>): Made {
    const now = performance.now();
    if (reading.form === 'bare' && this.#lines === 0 && now - this.#openedAt < TAIL_MS) return 'cut-off';
    if (reading.dice.length > 1) this.dropGathered();
    const heard = this.#tray.hear(reading, this.player.wanted(), now);
    if (heard === 'repeat' || heard === 'shaking') return heard === 'repeat' ? heard : 'in-motion';

    const { gathered } = this.#tray;
    this.player.gathered(gathered);
    if (gathered.length <= 1) clearTimeout(this.#gathering);
    if (gathered.length === 1) this.#gathering = setTimeout(() => this.dropGathered(), GATHER_MS);
    return heard === 'gathering' ? heard : this.player.thrown(heard.throw);
  }

  readonly #fallSilent = (): void => {
    this.#cutter = new LineCutter();
    this.#silent = true;
    this.player.connected({ code: 'silent', path: this.path, detail: '' });
  };
}
