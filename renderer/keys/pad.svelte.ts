import type { Failure } from '../../electron/host/messages';
import type { Command } from '../../engine/command';
import { textAt } from '../../text';
import { failed, type Link } from '../link/link.svelte';
import { awaitedEntry, BLANK, isBlank } from './draft';
import { isLetter } from './key';
import type { Action, Dialog, Page, Prompt, Scene } from './prompt';
import { dialogPrompt, tablePrompt } from './table';

const PENDING_MS = 10_000;
const REMARK_MS = 8000;
/** A key that comes again this soon may be a bounce. */
const DOUBLED_MS = 700;

/** Commands beside the dice, which leave typed digits where they are. */
const ASIDES: readonly Command['type'][] = ['penalty', 'served', 'hum'];

export interface Remark {
  readonly text: string;
  readonly refusal: boolean;
}

/** What the pad needs from the page it is on. */
export interface Surroundings {
  page: Page;
  readonly signal: (what: 'commit' | 'refusal') => void;
}

type Input =
  { readonly key: string; readonly doubled: boolean; readonly whole?: boolean } | { readonly action: Action };

/** Turns keys and taps into commands, strictly in order: each is read against the view that the last one left. */
export class Pad {
  draft = $state.raw(BLANK);
  dialogs = $state.raw<readonly Dialog[]>([]);
  /** The first digit of a two-digit number. */
  prefix = $state('');
  remark = $state.raw<Remark | null>(null);
  /** Stands in for the table's own prompt while a form covers the game. */
  cover = $state.raw<Dialog | null>(null);

  #queue: Input[] = [];
  #working = false;
  #awaited = '';
  #last = { key: '', time: 0 };
  #pendingTimer?: ReturnType<typeof setTimeout>;
  #remarkTimer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly link: Link,
    private readonly surroundings: Surroundings,
  ) {
    link.listen(({ table }) => {
      const awaited = awaitedEntry(table);
      if (awaited !== this.#awaited && !this.#working) this.#abandon(textAt(table).keys.overtaken);
      this.#awaited = awaited;
      void this.#work();
    });
  }

  get scene(): Scene | null {
    if (!this.link.known) return null;
    const { view, venue } = this.link.known;
    const mode = venue.entryModes[this.link.table] ?? 'hands';
    return { view, text: textAt(view), mode, page: this.surroundings.page, draft: this.draft };
  }

  promptAt(scene: Scene): Prompt {
    const dialog = this.dialogs.at(-1);
    return dialog ? dialogPrompt(dialog, scene) : (this.cover ?? tablePrompt)(scene);
  }

  /** Resolves once everything queued so far has been dealt with, unless an earlier input is still seeing to that. */
  readonly press = (key: string, time: number): Promise<void> => {
    this.#queue.push({ key, doubled: key === this.#last.key && time - this.#last.time < DOUBLED_MS });
    this.#last = { key, time };
    return this.#work();
  };

  /** A button stands for its key, so that quick taps queue just as keys do. */
  readonly tap = (key: string): void => {
    this.#queue.push({ key, doubled: false, whole: true });
    void this.#work();
  };

  readonly act = (action: Action): void => {
    this.#queue.push({ action });
    void this.#work();
  };

  async #work(): Promise<void> {
    if (this.#working) return;
    this.#working = true;
    try {
      for (let scene = this.scene; scene && this.#queue.length > 0; scene = this.scene) {
        const action = this.#read(scene);
        const pending = action && this.#perform(action, scene);
        if (pending) await pending;
        this.#watchPending();
      }
    } finally {
      this.#working = false;
    }
  }

  #read(scene: Scene): Action | null {
    const input = this.#queue.shift();
    const { prefix } = this;
    this.prefix = '';
    this.remark = null;
    if (!input || 'action' in input) return input?.action ?? null;
    if (prefix && input.key === '.') return null;

    const { choices, question } = this.promptAt(scene);
    const typed = /\d/.test(input.key) && !input.whole ? prefix + input.key : input.key;
    const action = choices.find((choice) => choice.key === typed)?.action;
    if (action)
      return input.doubled && 'send' in action && action.endsGame ? { refuse: scene.text.keys.doubled } : action;
    if (isLetter(typed)) return null;
    if (!choices.some((choice) => choice.key.startsWith(typed))) {
      return { refuse: question ? scene.text.keys.answerFirst : scene.text.keys.notNow(typed) };
    }
    this.prefix = typed;
    return null;
  }

  #perform(action: Action, scene: Scene): Promise<void> | null {
    if ('send' in action) return this.#send(action.send, scene);
    if ('mode' in action) {
      this.#close(BLANK);
      return this.link.call('setEntryMode', { table: this.link.table, mode: action.mode }).then((result) => {
        if (failed(result)) this.#fail(result, scene);
      });
    }
    if ('draft' in action) this.draft = action.draft;
    else if ('open' in action) this.dialogs = [...this.dialogs, action.open];
    else if ('back' in action) this.dialogs = action.back === 'one' ? this.dialogs.slice(0, -1) : [];
    else if ('refuse' in action) this.#refuse(action.refuse, scene);
    else {
      this.#close(this.draft);
      this.surroundings.page = action.page;
    }
    return null;
  }

  async #send(command: Command, scene: Scene): Promise<void> {
    const { view, text } = scene;
    const answer = await this.link.call('command', { table: this.link.table, command: { ...command, rev: view.rev } });
    const unmoved = this.#awaited === awaitedEntry(view);
    this.#close(ASIDES.includes(command.type) && unmoved ? this.draft : BLANK);
    if (failed(answer)) {
      this.#fail(answer, scene);
      return;
    }
    this.surroundings.signal('commit');
    if (command.type === 'undo' && view.undo) this.#say(text.story.undone(text.entry(view.undo)), false);
    if (command.type === 'redo' && view.redo) this.#say(text.story.redone(text.entry(view.redo)), false);
  }

  #fail(failure: Failure, scene: Scene): void {
    this.#refuse(scene.text.failure(failure), scene);
  }

  #refuse(reason: string, { text }: Scene): void {
    const dropped = this.#queue.splice(0).length;
    this.#say(dropped > 0 ? `${reason} ${text.keys.dropped(dropped)}` : reason, true);
    this.surroundings.signal('refusal');
  }

  #say(text: string, refusal: boolean): void {
    this.remark = { text, refusal };
    clearTimeout(this.#remarkTimer);
    this.#remarkTimer = setTimeout(() => (this.remark = null), REMARK_MS);
  }

  #close(draft: typeof BLANK): void {
    this.dialogs = [];
    this.prefix = '';
    this.draft = draft;
  }

  #abandon(reason: string): void {
    if (this.dialogs.length > 0 || !isBlank(this.draft)) this.#say(reason, false);
    this.#close(BLANK);
  }

  #watchPending(): void {
    clearTimeout(this.#pendingTimer);
    this.#pendingTimer = setTimeout(() => {
      const { scene } = this;
      if (!scene) return;
      const digitsPending = this.dialogs.length === 0 && this.draft.dice.length + (this.draft.throws ?? 0) > 0;
      if (digitsPending || this.promptAt(scene).expires) this.#abandon(scene.text.keys.expired);
      this.prefix = '';
    }, PENDING_MS);
  }
}
