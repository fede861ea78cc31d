import type { Invitation } from '../../../protocol/sharing';
import { Invitations } from './invitations';

/** The codes that are on a board. Each belongs to the screen that asked for it, and ends when that stops showing it. */
export class ShownCodes {
  readonly #codes = new Invitations();
  readonly #byTable = new Map<number, { readonly screen: object; readonly timer: NodeJS.Timeout }>();

  constructor(private readonly onChange: () => void) {}

  at(table: number): Invitation | null {
    return this.#codes.open.find((each) => each.table === table) ?? null;
  }

  tableFor(typed: string): number | undefined {
    return this.#codes.tableFor(typed);
  }

  make(table: number, screen: object): void {
    clearTimeout(this.#byTable.get(table)?.timer);
    const { seconds } = this.#codes.make(table);
    this.#byTable.set(table, { screen, timer: setTimeout(() => this.end(table), seconds * 1000).unref() });
    this.onChange();
  }

  end(table: number): void {
    clearTimeout(this.#byTable.get(table)?.timer);
    this.#byTable.delete(table);
    this.#codes.end(table);
    this.onChange();
  }

  endAllOf(screen: object): void {
    for (const [table, shown] of this.#byTable) if (shown.screen === screen) this.end(table);
  }
}
