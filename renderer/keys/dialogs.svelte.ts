import type { Scene } from '../link/scene';
import { isMenu, type Dialog, type Prompt } from './prompt';
import { dialogPrompt, tablePrompt } from './table';

/** What lies over the table's own prompt: the dialogs opened by keys, and beneath them a form's cover, if any. */
export class Dialogs {
  open = $state.raw<readonly Dialog[]>([]);

  #cover = $state.raw<Dialog | null>(null);
  /** Plain, because an effect's teardown reads state as it was before the next cover was laid. */
  #covers: readonly Dialog[] = [];
  /** How many dialogs lie beneath an aside. */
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

  /** Closes the menus on top, down to whatever was being typed beneath them. */
  closeMenus(scene: Scene): void {
    while (this.open.length > 0 && isMenu(this.promptAt(scene))) this.close('one');
  }

  close(which: 'one' | 'aside' | 'all'): void {
    const kept = { one: this.open.length - 1, aside: this.#beneath, all: 0 }[which];
    this.open = this.open.slice(0, kept);
    if (kept <= this.#beneath) this.#beneath = 0;
  }
}
