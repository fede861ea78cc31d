import type { DiceChoice, Failure, Preferences, Slot } from '../../electron/host/messages';
import type { Remark } from '../keys/remarks.svelte';
import { failed, type Link } from '../link/link.svelte';
import { readUpload } from '../ui/files';

/** Sends changes of the settings to the host, and keeps what went wrong with the last. */
export class Changes {
  remark = $state.raw<Remark | null>(null);

  constructor(private readonly link: Link) {}

  async prefer(change: Partial<Preferences>): Promise<void> {
    this.#settle(await this.link.call('setPreferences', change));
  }

  async fill(slot: Slot, file: File): Promise<void> {
    const { name, type } = file;
    const bytes = await readUpload(file);
    this.#settle(await this.link.call('setMedia', { slot, file: { name, type, bytes } }));
  }

  async empty(slot: Slot): Promise<void> {
    this.#settle(await this.link.call('setMedia', { slot, file: null }));
  }

  async chooseDice(table: number, choice: DiceChoice | null): Promise<void> {
    this.#settle(await this.link.call('setDice', { table, choice }));
  }

  complain(text: string): void {
    this.remark = { text, refusal: true };
  }

  readonly fail = (failure: Failure): void => {
    this.complain(this.link.text.failure(failure));
  };

  #settle(result: object): void {
    if (failed(result)) this.fail(result);
    else this.remark = null;
  }
}
