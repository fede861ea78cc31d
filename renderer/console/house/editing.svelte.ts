import { MAX_NAME_LENGTH } from '../../../engine/names';
import type { HouseRules } from '../../../protocol/house-rules';
import { FormCalls } from '../../link/form-calls.svelte';
import { download, fileName, readUpload } from '../../ui/files';
import { fromForm, toForm, type HouseForm } from './form';

/** The house rules being edited. Kept while another page is shown, so unsaved changes aren't lost. */
export class HouseEditor extends FormCalls {
  form = $state<HouseForm | null>(null);
  /** The name the rules are saved under; undefined if they are not saved. */
  savedAs = $state<string>();
  #opened = '';
  /** The unsaved form that was last warned about. */
  #warned = '';

  /** With unsaved changes, the first call only warns; a second call discards them. */
  open(set: HouseRules, savedAs?: string): void {
    const form = JSON.stringify(this.form);
    if (this.#hasChanges() && form !== this.#warned) {
      this.#warned = form;
      this.complain(this.link.text.house.unsaved);
    } else this.#show(set, savedAs);
  }

  copy(): void {
    const set = this.#read();
    if (!set) return;
    const stem = Array.from(set.name).slice(0, MAX_NAME_LENGTH - this.link.text.house.copyOf('').length);
    this.#show({ ...set, name: this.link.text.house.copyOf(stem.join('')) });
    this.#opened = '';
  }

  async save(): Promise<void> {
    const set = this.#read();
    if (set && (await this.call('saveHouseRules', { set, replaces: this.savedAs })))
      this.#show(set, set.name, this.link.text.house.saved);
  }

  async delete(name: string): Promise<void> {
    // The rules stay in the editor, so Save can undo an accidental delete.
    if (await this.call('deleteHouseRules', { name }, this.link.text.house.deleted(name))) this.savedAs = undefined;
  }

  async export(): Promise<void> {
    const set = this.#read();
    if (!set) return;
    const file = await this.call('exportHouseRules', { set });
    if (file) download(fileName(set.name, '.json'), new Blob([file.text], { type: 'application/json' }));
  }

  readonly import = async (picked: File): Promise<void> => {
    const file = await readUpload(picked);
    const set = await this.call('importHouseRules', { file });
    if (!set) return;
    if (!this.#hasChanges()) this.open(set, set.name);
    this.say(this.link.text.house.imported(set.name));
  };

  #hasChanges(): boolean {
    return this.form !== null && JSON.stringify(this.form) !== this.#opened;
  }

  #read(): HouseRules | null {
    const set = this.form && fromForm($state.snapshot(this.form), this.link.text);
    if (typeof set !== 'string') return set;
    this.complain(set);
    return null;
  }

  #show(set: HouseRules, savedAs?: string, news?: string): void {
    this.form = toForm(set);
    this.savedAs = savedAs;
    this.say(news);
    this.#opened = JSON.stringify(this.form);
  }
}
