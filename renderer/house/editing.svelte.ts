import type { Failure, HouseRules } from '../../electron/host/messages';
import { MAX_NAME_LENGTH } from '../../engine/names';
import type { Remark } from '../keys/remarks.svelte';
import { failed, type Link } from '../link/link.svelte';
import { download, fileName, readUpload } from '../ui/files';
import { fromForm, toForm, type HouseForm } from './form';

/** The house rules that are open in the editor. They outlive a visit to the game, so no half-made change is lost. */
export class Editing {
  form = $state<HouseForm | null>(null);
  /** The name they are saved under; undefined until they are. */
  savedAs = $state<string>();
  remark = $state.raw<Remark | null>(null);
  #opened = '';
  /** The unsaved form that was last warned about. */
  #warned = '';

  constructor(private readonly link: Link) {}

  /** Unsaved changes are given up only at the second asking. */
  open(set: HouseRules, savedAs?: string): void {
    const form = JSON.stringify(this.form);
    if (this.#hasChanges() && form !== this.#warned) {
      this.#warned = form;
      this.remark = { text: this.link.text.house.unsaved, refusal: true };
    } else this.#show(set, savedAs, null);
  }

  copy(): void {
    const set = this.#read();
    if (!set) return;
    const stem = Array.from(set.name).slice(0, MAX_NAME_LENGTH - this.link.text.house.copyOf('').length);
    this.#show({ ...set, name: this.link.text.house.copyOf(stem.join('')) }, undefined, null);
    this.#opened = '';
  }

  async save(): Promise<void> {
    const set = this.#read();
    if (!set) return;
    const saved = await this.link.call('saveHouseRules', { set, replaces: this.savedAs });
    if (failed(saved)) this.fail(saved);
    else this.#show(set, set.name, this.link.text.house.saved);
  }

  async delete(name: string): Promise<void> {
    const deleted = await this.link.call('deleteHouseRules', { name });
    if (failed(deleted)) this.fail(deleted);
    // They stay in the editor, so Save brings back what was deleted by mistake.
    else [this.savedAs, this.remark] = [undefined, { text: this.link.text.house.deleted(name), refusal: false }];
  }

  async export(): Promise<void> {
    const set = this.#read();
    if (!set) return;
    const file = await this.link.call('exportHouseRules', { set });
    if (failed(file)) this.fail(file);
    else download(fileName(set.name, '.json'), new Blob([file.text], { type: 'application/json' }));
  }

  readonly import = async (picked: File): Promise<void> => {
    const file = await readUpload(picked);
    const set = await this.link.call('importHouseRules', { file });
    if (failed(set)) {
      this.fail(set);
      return;
    }
    if (!this.#hasChanges()) this.open(set, set.name);
    this.remark = { text: this.link.text.house.imported(set.name), refusal: false };
  };

  readonly fail = (failure: Failure): void => {
    this.remark = { text: this.link.text.failure(failure), refusal: true };
  };

  #hasChanges(): boolean {
    return this.form !== null && JSON.stringify(this.form) !== this.#opened;
  }

  #read(): HouseRules | null {
    const set = this.form && fromForm($state.snapshot(this.form), this.link.text);
    if (typeof set !== 'string') return set;
    this.remark = { text: set, refusal: true };
    return null;
  }

  #show(set: HouseRules, savedAs: string | undefined, news: string | null): void {
    this.form = toForm(set);
    this.savedAs = savedAs;
    this.remark = news === null ? null : { text: news, refusal: false };
    this.#opened = JSON.stringify(this.form);
  }
}
