import type { CommandId } from '../../../protocol/commands';

const REMEMBERED = 1000;

/** The ids of a table's latest commands, to detect duplicates. */
export class RecentIds {
  readonly #ids: Set<CommandId>;

  constructor(ids: readonly CommandId[] = []) {
    this.#ids = new Set(ids.slice(-REMEMBERED));
  }

  has(id: CommandId): boolean {
    return this.#ids.has(id);
  }

  add(id: CommandId): void {
    this.#ids.add(id);
    const [oldest = id] = this.#ids;
    if (this.#ids.size > REMEMBERED) this.#ids.delete(oldest);
  }
}
