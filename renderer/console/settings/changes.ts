import type { DiceChoice } from '../../../protocol/dice';
import type { Preferences, Slot } from '../../../protocol/venue';
import { FormCalls } from '../../link/form-calls.svelte';
import { readUpload } from '../../ui/files';

export class Changes extends FormCalls {
  async prefer(change: Partial<Preferences>): Promise<void> {
    await this.call('setPreferences', change);
  }

  async fill(slot: Slot, file: File): Promise<void> {
    const { name, type } = file;
    const bytes = await readUpload(file);
    await this.call('setMedia', { slot, file: { name, type, bytes } });
  }

  async empty(slot: Slot): Promise<void> {
    await this.call('setMedia', { slot, file: null });
  }

  async chooseDice(table: number, choice: DiceChoice | null): Promise<void> {
    await this.call('setDice', { table, choice });
  }
}
