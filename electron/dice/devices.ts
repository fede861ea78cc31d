import type { DiceChoice } from '../../protocol/dice';
import { USUAL_BAUD } from '../../protocol/limits';
import type { SettingsStore } from '../host/settings/store';
import { TableDice, type DiceNeeds } from './device';
import { serialSource } from './serial/source';
import type { DiceReceiver, DiceSource } from './source';

function samePort(a: DiceChoice, b: DiceChoice): boolean {
  return a.path === b.path && a.baud === b.baud && a.serialNumber === b.serialNumber;
}

/** The chosen devices, one a table at most. With none chosen, the serial library is never loaded. */
export class DiceDevices {
  readonly #byTable = new Map<number, TableDice>();
  #released: Promise<unknown> = Promise.resolve();
  /** `--dice`: feeds table 1 for this run, whatever the settings say. */
  #named?: string;

  constructor(
    private readonly settings: SettingsStore,
    private readonly needs: DiceNeeds,
  ) {}

  get all(): TableDice[] {
    return [...this.#byTable.values()];
  }

  at(table: number): TableDice | undefined {
    return this.#byTable.get(table);
  }

  start(named?: string): void {
    this.#named = named;
    this.#sync();
  }

  /** Applies a table's new setting, which overrides `--dice`. */
  chosen(table: number): void {
    if (table === 1 || this.settings.current.dice[table]?.path === this.#named) this.#named = undefined;
    this.#sync();
  }

  stop(): void {
    for (const device of this.all) this.#remove(device);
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

  #sync(): void {
    const choices = this.#choices();
    for (const device of this.all) {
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

  #remove(device: TableDice): void {
    device.stop();
    this.#released = Promise.all([this.#released, device.source.ended]);
    this.#byTable.delete(device.table);
    this.needs.broadcast.push({ kind: 'dice', id: device.table, status: null });
  }
}
