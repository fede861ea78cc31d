import type { Scene } from '../link/scene';
import { isMenu, type Dialog, type Prompt } from './prompt';
import { dialogPrompt, tablePrompt } from './table';

/** The stack of dialogs over the table's prompt. Beneath them, a form may replace that prompt with a cover. */
export class Dialogs {
  open = $state.raw<readonly Dialog[]>([]);

  #cover = $state.raw<Dialog | null>(null);
  /** Not `$state`, because an effect's teardown would read the old value and miss a newly added cover. */
  #covers: readonly Dialog[] = [];
  /** The number of dialogs that were open when an aside was opened. */
  #beneath = 0;

  promptAt(scene: Scene): Prompt {
    const dialog = this.open.at(-1);
    return dialog ? dialogPrompt(dialog, scene) : (this.#cover ?? tablePrompt)(scene);
  }

  coverWith(dialog: Dialog): () => void {
    this.#covers = [...this.#covers, dialog];
    this.#cover = dialog;
    return () => {
      this.#covers = this.#covers.filter((each) => each !== dialog);
      this.#cover = this.#covers.at(-1) ?? null;
    };
  }

  push(dialog: Dialog, aside = false): void {
    if (aside && this.#beneath === 0) this.#beneath = this.open.length;
    this.open = [...this.open, dialog];
  }

  /** Closes the menus on top, stopping at the first dialog that holds typed input. */
  closeMenus(scene: Scene): void {
    while (this.open.length > 0 && isMenu(this.promptAt(scene))) this.close('one');
  }

  close(which: 'one' | 'aside' | 'all'): void {
    const kept = { one: this.open.length - 1, aside: this.#beneath, all: 0 }[which];
    this.open = this.open.slice(0, kept);
    if (kept <= this.#beneath) this.#beneath = 0;
  }
}
