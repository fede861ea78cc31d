import type { Command, Face, Faces, Roll } from '../../engine/types';
import type { CallName, Input, Output } from '../../protocol/calls';
import { isFailure, type Failure } from '../../protocol/failure';
import type { ScreenName } from '../../protocol/shows';
import type { Sheet } from '../../protocol/table';
import type { Link } from '../link/link.svelte';
import type { Draft, Scene } from '../link/scene';

export interface Sending {
  readonly send: Command | Roll;
  /** Refused if its key was pressed twice in quick succession. */
  readonly guarded?: boolean;
  /** The `rev` the command is based on, if that may not be the latest. */
  readonly rev?: number;
  /** Keep the dialog open on a refusal, so that nothing has to be retyped. */
  readonly keepOpenOnRefusal?: boolean;
  readonly pin?: string;
  /** The operator has agreed to change a game of an earlier night. */
  readonly reopens?: boolean;
}

export type Action =
  | { readonly draft: Draft }
  /** Replaces what is in the prompt's field. */
  | { readonly name: string }
  /** `aside` keeps the unfinished entry beneath the dialog. `instead` first closes the top dialog, or all of them. */
  | { readonly open: Dialog; readonly aside?: boolean; readonly guarded?: boolean; readonly instead?: 'one' | 'all' }
  | { readonly back: 'one' | 'all' }
  | Sending
  | { readonly run: () => void }
  | { readonly ask: (link: Link) => Promise<Action | Failure> }
  | { readonly page: ScreenName }
  /** Unlike a refusal, a hint doesn't buzz or drop queued keys. */
  | { readonly hint: string }
  /** A refusal closes any menu; `closing` closes all other dialogs too. */
  | { readonly refuse: string; readonly closing?: boolean };

/** An available action. It defines the key, the hint on the board and the button on the console. */
export interface Choice {
  /** One key, two digits, or `0 Enter`. */
  readonly key: string;
  readonly label: string;
  readonly action: Action;
  /** In place of `action`, when its key is pressed again within a second. */
  readonly again?: Action;
  /** In place of `action`, when its key comes so long after the last that it may be the start of another entry. */
  readonly late?: Action;
  /** Choices with the same group share one hint. */
  readonly group?: string;
  readonly die?: Face;
  /** Part of a number, so a double click on its button counts twice, as it does for a die. */
  readonly digit?: boolean;
  /** Not shown, but its key still works, usually so that the refusal can explain why. */
  readonly hidden?: boolean;
  readonly main?: boolean;
  /** Already picked, in a multiple-choice prompt. */
  readonly chosen?: boolean;
  /** A general choice, such as undo or back, rather than an answer to this prompt. */
  readonly always?: boolean;
}

export interface Prompt {
  readonly title: string;
  readonly detail?: string;
  readonly lines?: readonly string[];
  /** Shown instead of the prompt on the board and on the table's other screens. */
  readonly sheet?: Sheet;
  /** Stays open, with its sub-dialogs, when another screen makes an entry. For prompts unrelated to the dice. */
  readonly lasting?: boolean;
  /** A key that isn't one of the choices closes the prompt, and is then handled as usual. */
  readonly givesWay?: boolean;
  /** What any key does that isn't one of the choices. */
  readonly otherwise?: Action;
  /** Dice to draw with it; null for one still to be typed. */
  readonly dice?: readonly (Face | null)[];
  readonly choices: readonly Choice[];
  /** A question fills the board, and takes no dice until it is answered. */
  readonly question?: boolean;
  /** `-` doesn't close the prompt, because `-` may have opened it and be pressed again. */
  readonly outlastsUndo?: boolean;
  /** The prompt closes after ten seconds without input. */
  readonly expires?: boolean;
  /** Stays open after a wrong key, even if `isMenu` would otherwise count it as a menu. */
  readonly keepsOpen?: boolean;
  /** The label of a field, where a name may be typed instead of choosing. */
  readonly field?: string;
}

export type Dialog = (scene: Scene) => Prompt;

/** Whether a dialog only offers choices, so that nothing is lost when a wrong key closes it. */
export function isMenu({ question, field, dice, lines, keepsOpen }: Prompt): boolean {
  return ![question, field, dice, lines?.length, keepsOpen].some(Boolean);
}

export function withSlots(typed: Faces, slots: number): (Face | null)[] {
  return Array.from({ length: slots }, (_, at) => typed[at] ?? null);
}

/** Calls the host and passes the answer to `next`. Keys are queued meanwhile. */
export function ask<Name extends CallName>(
  name: Name,
  input: Input<Name>,
  next: (output: Output<Name>) => Action,
): Action {
  return {
    ask: async (link) => {
      const output = await link.call(name, input);
      return isFailure(output) ? output : next(output);
    },
  };
}
