import type { DiceChoice } from '../../protocol/dice';
import { USUAL_BAUD } from '../../protocol/limits';
import type { SettingsStore } from '../host/settings/store';
import { CameraSource } from './camera/source';
import { Tally } from './camera/tally';
import { TableDice, type DiceNeeds } from './device';
import { serialSource } from './serial/source';
import type { DiceReceiver, DiceSource } from './source';

function samePort(a: DiceChoice, b: DiceChoice): boolean {
  return a.path === b.path && a.baud === b.baud && a.serialNumber === b.serialNumber;
}

type Serial = TableDice<DiceChoice>;
type Camera = TableDice<{ label: string; confirm: boolean }, CameraSource>;

/** The chosen devices, one a table at most. With none chosen, the serial library is never loaded. */
export class DiceDevices {
  camera: Camera | null = null;
  readonly #byTable = new Map<number, Serial>();
  #tally?: Tally;
  #released: Promise<unknown> = Promise.resolve();
  /** `--dice`: feeds table 1 for this run, whatever the settings say. */
  #named?: string;

  constructor(
    private readonly settings: SettingsStore,
    private readonly needs: DiceNeeds,
  ) {}

  get serial(): Serial[] {
    return [...this.#byTable.values()];
  }

  at(table: number): Serial | Camera | undefined {
    return this.camera?.table === table ? this.camera : this.#byTable.get(table);
  }

  /** The operator throws a waiting reading away. */
  discard(table: number): void {
    if (this.camera?.table === table) this.#tally?.discarded();
    this.at(table)?.discard();
  }

  start(named?: string): void {
    this.#named = named;
    this.sync();
  }

  /** Applies a table's new setting, which overrides `--dice`. */
  chosen(table: number): void {
    if (table === 1 || this.settings.current.dice[table]?.path === this.#named) this.#named = undefined;
    this.sync();
  }

  stop(): void {
    for (const device of this.serial) this.#remove(device);
    this.#removeCamera();
  }

  #choices(): Map<number, DiceChoice> {
    const stored = Object.entries(this.settings.current.dice).map(
      ([table, choice]) => [Number(table), choice] as const,
    );
    const path = this.#named;
    if (path === undefined) return new Map(stored);
    const known = stored.find(([, choice]) => choice.path === path)?.[1];
    const others = stored.filter(([, choice]) => choice !== known);
    return new Map([...others, [1, known ?? { path, baud: USUAL_BAUD, serialNumber: null, confirm: false }]]);
  }

  /** Starts and stops devices to match the settings. */
  sync(): void {
    const choices = this.#choices();
    this.#syncCamera(choices);
    for (const device of this.serial) {
      const choice = choices.get(device.table);
      // Reopening a port restarts an Arduino, so one that is unchanged stays open.
      if (choice && samePort(choice, device.choice)) device.choice = choice;
      else this.#remove(device);
    }
    for (const [table, choice] of choices) {
      const open = (receiver: DiceReceiver): DiceSource => serialSource(choice, receiver, this.#released);
      if (!this.#byTable.has(table)) this.#byTable.set(table, new TableDice(this.needs, table, choice, open));
    }
  }

  #syncCamera(serial: ReadonlyMap<number, DiceChoice>): void {
    const { camera: setup } = this.settings.current;
    const wanted = setup && !serial.has(setup.table) ? setup : null;
    if (this.camera?.table !== wanted?.table || this.camera?.choice.label !== wanted?.label) this.#removeCamera();
    if (!wanted) return;
    const choice = { label: wanted.label, confirm: !wanted.byItself };
    if (this.camera) {
      this.camera.choice = choice;
      return;
    }
    // The tally listens first, while the reading that an entry answers is still waiting.
    this.#tally = new Tally(this.settings, this.needs.broadcast, wanted.table, () => this.camera?.status);
    this.camera = new TableDice(this.needs, wanted.table, choice, (to) => new CameraSource(choice.label, to));
  }

  #removeCamera(): void {
    if (this.camera) this.#remove(this.camera);
    this.#tally?.stop();
    this.camera = null;
  }

  #remove(device: Serial | Camera): void {
    device.stop();
    this.#released = Promise.all([this.#released, device.source.ended]);
    this.#byTable.delete(device.table);
    this.needs.broadcast.push({ kind: 'dice', id: device.table, status: null });
  }
}
