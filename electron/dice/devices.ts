import type { DiceChoice } from '../../protocol/dice';
import { USUAL_BAUD } from '../../protocol/limits';
import type { Host } from '../host/host';
import { TableDice } from './device';

function samePort(a: DiceChoice, b: DiceChoice): boolean {
  return a.path === b.path && a.baud === b.baud && a.serialNumber === b.serialNumber;
}

/** The chosen devices, one a table at most. With none chosen, the serial library is never loaded. */
export class DiceDevices {
  readonly #byTable = new Map<number, TableDice>();
  #released: Promise<unknown> = Promise.resolve();
  /** `--dice`: feeds table 1 for this run, whatever the settings say. */
  #named?: string;

  constructor(private readonly host: Host) {}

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

  /** Takes up a table's new setting, which from now on goes before `--dice`. */
  chosen(table: number): void {
    if (table === 1 || this.host.settings.dice[table]?.path === this.#named) this.#named = undefined;
    this.#sync();
  }

  stop(): void {
    for (const device of this.all) this.#remove(device);
  }

  #choices(): Map<number, DiceChoice> {
    const stored = Object.entries(this.host.settings.dice).map(([table, choice]) => [Number(table), choice] as const);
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
      if (!this.#byTable.has(table)) this.#byTable.set(table, new TableDice(this.host, table, choice, this.#released));
    }
  }

  #remove(device: TableDice): void {
    device.stop();
    this.#released = Promise.all([this.#released, device.ended]);
    this.#byTable.delete(device.table);
    this.host.push({ kind: 'dice', id: device.table, status: null });
  }
}
