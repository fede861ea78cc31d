import type { Command, Face, Faces, Roll } from '../../engine/types';
import type { CallName, Input, Output } from '../../protocol/calls';
import { isFailure, type Failure } from '../../protocol/failure';
import type { ScreenName } from '../../protocol/shows';
import type { Sheet } from '../../protocol/table';
import type { Link } from '../link/link.svelte';
import type { Draft, Scene } from '../link/scene';

export interface Sending {
  readonly send: Command | Roll;
  /** Refused when its key comes doubled. */
  readonly guarded?: boolean;
  /** The `rev` that it was worked out from, where that may not be the latest. */
  readonly rev?: number;
  /** A refusal leaves its dialog open, so that nothing need be typed again. */
  readonly mendable?: boolean;
  readonly pin?: string;
  /** The operator has agreed to change a game of an earlier night. */
  readonly reopens?: boolean;
}

export type Action =
  | { readonly draft: Draft }
  /** An aside leaves the entry beneath it as it was. `instead` first closes the top dialog, or all of them. */
  | { readonly open: Dialog; readonly aside?: boolean; readonly instead?: 'one' | 'all' }
  | { readonly back: 'one' | 'all' }
  | Sending
  | { readonly run: () => void }
  | { readonly ask: (link: Link) => Promise<Action | Failure> }
  | { readonly page: ScreenName }
  /** Shown without a buzz, and no key is dropped. */
  | { readonly hint: string }
  /** A refusal closes any menu; `closing` closes what was being typed too. */
  | { readonly refuse: string; readonly closing?: boolean };

/** One thing that can be done now. The key, the hint on the board and the console's button all come from it. */
export interface Choice {
  /** One key, two digits, or `0 Enter`. */
  readonly key: string;
  readonly label: string;
  readonly action: Action;
  /** Choices with the same group share one hint. */
  readonly group?: string;
  readonly die?: Face;
  /** A digit of a number, so that, as with a die, two quick presses of its button count as two. */
  readonly digit?: boolean;
  /** Works, but is not offered: usually so that the rules can say why not. */
  readonly hidden?: boolean;
  readonly main?: boolean;
  /** Already picked, in a prompt that takes several. */
  readonly chosen?: boolean;
  /** Works in any phase, so it is no answer to a question. */
  readonly always?: boolean;
}

export interface Prompt {
  readonly title: string;
  readonly detail?: string;
  readonly lines?: readonly string[];
  /** Drawn in its place on the board, and on the table's other screens. */
  readonly sheet?: Sheet;
  /** Not about the dice, so it and whatever it opens stay through an entry from elsewhere. */
  readonly lasting?: boolean;
  /** Any key that is not one of its choices closes it, and then counts. */
  readonly givesWay?: boolean;
  /** Dice to draw with it; null for one still to be typed. */
  readonly dice?: readonly (Face | null)[];
  readonly choices: readonly Choice[];
  /** A question fills the board, and takes no dice until it is answered. */
  readonly question?: boolean;
  /** `-` does not close it, since that key may have opened it and be pressed again. */
  readonly outlastsUndo?: boolean;
  /** Part of a quick entry, which clears if it is left for ten seconds. */
  readonly expires?: boolean;
  /** Stays open through a wrong key, though it shows nothing that `isMenu` goes by. */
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

/** Calls the host, and goes on with what it answers. Keys wait meanwhile. */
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
