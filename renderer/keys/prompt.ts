import type { EntryMode } from '../../electron/host/messages';
import type { Command } from '../../engine/command';
import type { Face, Faces } from '../../engine/dice';
import type { GameView, TableView } from '../../engine/view';
import type { Text } from '../../text';
import type { Draft } from './draft';

export type Page = 'console' | 'board';

/** Everything that a prompt is made from. */
export interface Scene<View extends TableView = TableView> {
  readonly view: View;
  readonly text: Text;
  readonly mode: EntryMode;
  readonly page: Page;
  readonly draft: Draft;
}

export type GameScene = Scene<GameView>;

export type Action =
  | { readonly draft: Draft }
  | { readonly open: Dialog }
  | { readonly back: 'one' | 'all' }
  | { readonly send: Command; readonly endsGame?: boolean }
  | { readonly mode: EntryMode }
  | { readonly page: Page }
  | { readonly refuse: string };

/** One thing that can be done now. The key, the hint on the board and the console's button all come from it. */
export interface Choice {
  /** One key, or two digits. */
  readonly key: string;
  readonly label: string;
  readonly action: Action;
  /** Choices with the same group share one hint. */
  readonly group?: string;
  readonly die?: Face;
  /** Works, but is not offered: usually so that the rules can say why not. */
  readonly hidden?: boolean;
  readonly main?: boolean;
}

export interface Prompt {
  readonly title: string;
  readonly detail?: string;
  /** Dice to draw with it; null for one still to be typed. */
  readonly dice?: readonly (Face | null)[];
  readonly choices: readonly Choice[];
  /** A question fills the board, and takes no dice until it is answered. */
  readonly question?: boolean;
  /** Part of a quick entry, which clears if it is left for ten seconds. */
  readonly expires?: boolean;
  /** A name may be typed instead of choosing. */
  readonly field?: { readonly label: string; readonly submit: (typed: string) => Action };
}

export type Dialog = (scene: Scene) => Prompt;

export function withSlots(typed: Faces, slots: number): (Face | null)[] {
  return Array.from({ length: slots }, (_, at) => typed[at] ?? null);
}
