import { isAside } from '../../engine/command';
import { isFailure, type Failure } from '../../protocol/failure';
import type { ScreenName } from '../../protocol/shows';
import { deliver } from '../link/deliver';
import type { Remark } from '../link/form-calls.svelte';
import type { Link } from '../link/link.svelte';
import { isPractice, undoneEntry, type Scene } from '../link/scene';
import { allowSecondClick, isSecondClick } from '../ui/double-click';
import { Dialogs } from './dialogs.svelte';
import { awaitedEntry, BLANK, isBlank } from './draft';
import { pinDialog } from './pin';
import { isMenu, type Action, type Dialog, type Prompt, type Sending } from './prompt';
import { readKey, type Stroke } from './read';
import { Remarks } from './remarks.svelte';
import { reopenDialog } from './reopen';

const PENDING_MS = 10_000;
/** The same key repeated within this time may be an accidental double press. */
const DOUBLED_MS = 400;
/** An Enter this soon after a finished entry is treated as habit, and must not answer the next prompt. */
const HABIT_MS = 1000;
const LATE_MS = 2500;

export interface PadOwner {
  page: ScreenName;
  signal(what: 'commit' | 'refusal'): void;
  /** Stops the current announcement. */
  interrupt(): void;
}

/** A dialog for a refusal that the operator can resolve, by confirming or by entering the PIN. */
function dialogAfter(failure: Failure, again: Sending): Dialog | null {
  if (failure.code === 'earlier-night') return reopenDialog(failure.night, again);
  return failure.code === 'forbidden' && failure.why === 'pin' ? pinDialog((pin) => ({ ...again, pin })) : null;
}

/** Turns keys and taps into commands, strictly in order: each key waits for the result of the previous one. */
export class Pad {
  draft = $state.raw(BLANK);
  /** The first digit of a two-digit number. */
  prefix = $state('');
  /** The text in the prompt's name field. */
  name = $state('');

  readonly #remarks = new Remarks();
  readonly #dialogs = new Dialogs();
  #queue: (Stroke | Action)[] = [];
  #working = false;
  /** Whether the last key finished an entry, in which case a quick Enter is ignored. */
  #finished = false;
  #awaited = '';
  #seats = '';
  #last = { key: '', time: 0 };
  #pendingTimer?: ReturnType<typeof setTimeout>;

  constructor(
    readonly link: Link,
    private readonly owner: PadOwner,
  ) {
    link.listen(({ table }) => {
      const awaited = awaitedEntry(table);
      const seats = table.players.map(({ id }) => id).join();
      if (awaited !== this.#awaited) {
        // Clear our own entry's digits, so they don't show in the next player's seat.
        if (this.#working) this.draft = BLANK;
        else this.#onRemoteEntry(seats === this.#seats);
      }
      [this.#awaited, this.#seats] = [awaited, seats];
      void this.#work();
    });
  }

  get dialogs(): readonly Dialog[] {
    return this.#dialogs.open;
  }

  /** True while waiting for the host's answer. Keys are queued meanwhile. */
  get busy(): boolean {
    return this.#working;
  }

  get remark(): Remark | null {
    return this.#remarks.current;
  }

  get scene(): Scene | null {
    if (!this.link.known) return null;
    const { table, view, venue } = this.link.known;
    const { device, text, role } = this.link;
    // A device reads single throws, so digits that correct its reading are a single throw too.
    const inHand = device && (device.waiting ?? device.gathered.length > 0);
    const mode = inHand ? 'throws' : (venue.entryModes[table] ?? 'hands');
    const { page } = this.owner;
    return { table, role: role.kind, view, venue, device, text, mode, page, draft: this.draft, name: this.name };
  }

  promptAt(scene: Scene): Prompt {
    return this.#dialogs.promptAt(scene);
  }

  /** Replaces the table's prompt while a form hides the game. Returns a function that restores it. */
  coverWith(dialog: Dialog): () => void {
    return this.#dialogs.coverWith(dialog);
  }

  clearRemark(): void {
    this.#remarks.say(null);
  }

  setName(name: string): void {
    this.name = name;
  }

  readonly press = (key: string, time: number): void => {
    const doubled = key === this.#last.key && time - this.#last.time < DOUBLED_MS;
    const swift = time - this.#last.time < HABIT_MS;
    const again = swift && key === this.#last.key;
    const late = time - this.#last.time > LATE_MS;
    this.#last = { key, time };
    this.act({ key, doubled, swift, again, late });
  };

  /** Treats a button click as its key. Only dice and digits accept the second click of a double click. */
  readonly tap = (key: string, click: Event): void => {
    const { scene } = this;
    const choice = scene && this.promptAt(scene).choices.find((each) => each.key === key);
    if (choice?.die ?? choice?.digit) allowSecondClick();
    else if (isSecondClick(click)) return;
    const again = key === this.#last.key && click.timeStamp - this.#last.time < HABIT_MS;
    if (choice?.again) this.#last = { key, time: click.timeStamp };
    this.act({ key, doubled: false, again });
  };

  readonly act = (input: Stroke | Action): void => {
    const { scene, link } = this;
    if (scene?.role === 'watcher') return;
    // Don't queue keys while offline: by the time we reconnect, they could apply to a different turn.
    if (scene && link.failure && this.#working) this.#refuse(scene.text.failure(link.failure), scene);
    else this.#queue.push(input);
    void this.#work();
  };

  async #work(): Promise<void> {
    if (this.#working) return;
    this.#working = true;
    try {
      for (let scene = this.scene; scene && this.#queue.length > 0; scene = this.scene) {
        if (this.#skipHabit(scene)) continue;
        // Done here, not on key press, so that a queued key also stops the previous entry's announcement.
        this.owner.interrupt();
        const inDialog = this.dialogs.length > 0;
        const action = this.#next(scene);
        const pending = action && this.#perform(action, scene);
        if (pending) await pending;
        this.#finished = action !== undefined && this.#finishes(action, scene, inDialog);
        this.#watchPending();
      }
    } finally {
      this.#working = false;
    }
  }

  /** Drops an Enter typed from habit from the queue. Returns whether it did. */
  #skipHabit(scene: Scene): boolean {
    const [input] = this.#queue;
    if (!this.#finished || !input || !('key' in input) || input.key !== 'Enter' || !input.swift) return false;
    this.#queue.shift();
    this.#finished = false;
    const { question, choices } = this.promptAt(scene);
    if (question && choices.some(({ key, hidden }) => key === 'Enter' && !hidden))
      this.#remarks.say({ text: scene.text.keys.enterTooSoon, refusal: false });
    return true;
  }

  /** Whether the action finished an entry, leaving nothing for Enter to complete. `before` is the earlier scene. */
  #finishes(action: Action, before: Scene, wasInDialog: boolean): boolean {
    const { scene } = this;
    if (!scene || this.promptAt(scene).question) return true;
    if (this.dialogs.length > 0) return 'send' in action;
    // After going back, the next Enter is deliberate, but is still ignored if it would stand on someone's dice.
    const wentBack =
      'back' in action || ('send' in action && (action.send.type === 'undo' || action.send.type === 'redo'));
    if (wentBack && !scene.view.legal.stand) return false;
    if (!('send' in action)) return wasInDialog || 'refuse' in action;
    // A typed throw, or a player's own roll, finishes the entry only if it ends the turn; else Enter means "stand".
    const { send } = action;
    const thrown =
      send.type === 'roll' ? isPractice(scene.view) : send.type === 'throw' && send !== before.device?.waiting;
    return !(thrown && scene.view.rev > before.view.rev && scene.view.legal.stand);
  }

  #inMenu(scene: Scene): boolean {
    return this.dialogs.length > 0 && isMenu(this.promptAt(scene));
  }

  #next(scene: Scene): Action | undefined {
    const input = this.#queue.shift();
    const lead = { prefix: this.prefix, inMenu: this.#inMenu(scene) };
    this.prefix = '';
    if (!input || !('key' in input)) return input;

    const reading = readKey(input, lead, this.promptAt(scene), scene);
    if (reading === 'gives-way') {
      this.#queue.unshift(input);
      return { back: 'all' };
    }
    if ('prefix' in reading) this.prefix = reading.prefix;
    return 'action' in reading ? reading.action : undefined;
  }

  #perform(action: Action, scene: Scene): Promise<void> | null {
    if ('send' in action) return this.#send(action, scene);
    if ('ask' in action) {
      return action.ask(this.link).then(async (next) => {
        await this.#perform(isFailure(next) ? { refuse: scene.text.failure(next) } : next, scene);
      });
    }
    if ('open' in action) this.name = '';
    if ('closing' in action) this.#dialogs.close('all');
    // Close the menu, or it would read the next dice as menu numbers.
    if ('refuse' in action && this.#inMenu(scene)) this.#dialogs.closeMenus(scene);
    if ('instead' in action && action.instead) this.#dialogs.close(action.instead);
    if ('draft' in action) this.draft = action.draft;
    else if ('name' in action) this.name = action.name;
    else if ('refuse' in action) this.#refuse(action.refuse, scene);
    else if ('hint' in action) this.#remarks.say({ text: action.hint, refusal: false });
    else if ('back' in action) this.#dialogs.close(action.back);
    else if ('open' in action) this.#dialogs.push(action.open, action.aside);
    else if ('run' in action) action.run();
    else {
      this.#dialogs.close('all');
      this.owner.page = action.page;
    }
    return null;
  }

  async #send(sending: Sending, scene: Scene): Promise<void> {
    const { table, view, text } = scene;
    const { send: command, rev = view.rev, keepOpenOnRefusal, pin, reopens } = sending;
    const answer = await deliver(this.link, { table, command: { ...command, rev }, pin, cautious: !reopens }, () =>
      this.#refuse(text.failure({ code: 'offline' }), scene),
    );
    const dialog = isFailure(answer) && dialogAfter(answer, { send: command, rev, reopens });
    if (dialog) {
      this.#refuse(text.failure(answer), scene);
      this.#dialogs.close('all');
      this.#dialogs.push(dialog);
      return;
    }
    const aside = isAside(command) && this.#awaited === awaitedEntry(view);
    const staysOpen = keepOpenOnRefusal && isFailure(answer) && answer.code !== 'stale';
    if (!staysOpen) this.#dialogs.close(aside ? 'aside' : 'all');
    // A refused stand must not reset which dice are kept, or the next throw would expect too few digits.
    const keep = isFailure(answer) && !('keep' in command) ? this.draft.keep : null;
    if (!aside) this.draft = { ...BLANK, keep };
    if (isFailure(answer)) {
      this.#refuse(text.failure(answer), scene);
      return;
    }
    const undone = command.type === 'undo' && view.undo && text.story.undone(undoneEntry(scene));
    const news = undone || (command.type === 'redo' && view.redo && text.story.redone(text.entry(view.redo)));
    this.#remarks.say(news ? { text: news, refusal: false } : null);
    this.owner.signal('commit');
  }

  #refuse(reason: string, { text }: Scene): void {
    const dropped = this.#queue.splice(0).length;
    this.#remarks.say({ text: dropped > 0 ? `${reason} ${text.keys.dropped(dropped)}` : reason, refusal: true });
    this.owner.signal('refusal');
  }

  /** Another screen made an entry: discard the input and dialogs that no longer apply. */
  #onRemoteEntry(sameSeats: boolean): void {
    const { scene } = this;
    this.clearRemark();
    if (scene && !(sameSeats && this.dialogs[0]?.(scene).lasting)) this.#abandon(scene.text.keys.overtaken, scene);
    else this.draft = BLANK;
  }

  #abandon(reason: string, scene: Scene): void {
    if (this.dialogs.length > 0 || !isBlank(this.draft)) this.#refuse(reason, scene);
    this.#dialogs.close('all');
    this.prefix = '';
    this.draft = BLANK;
  }

  #watchPending(): void {
    clearTimeout(this.#pendingTimer);
    this.#pendingTimer = setTimeout(() => {
      const { scene, draft, dialogs } = this;
      const digitsPending = dialogs.length === 0 && (draft.dice.length > 0 || draft.throws !== null);
      if (scene && (digitsPending || this.promptAt(scene).expires)) this.#abandon(scene.text.keys.expired, scene);
      this.prefix = '';
    }, PENDING_MS);
  }
}
