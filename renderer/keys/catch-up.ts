import { range } from '../../engine/list';
import type { Seat } from '../../engine/types';
import { nameAt } from '../../text/payment';
import type { GameScene } from '../link/scene';
import type { Action, Choice, Prompt } from './prompt';

const TEN = 10;

/** Only finalists can hold deckels in a final. */
function seatsAsked({ view }: GameScene): readonly Seat[] {
  return view.legal['took-leg']?.seats ?? [];
}

function caughtUp(scene: GameScene, piles: readonly number[]): Action {
  const { view } = scene;
  const deckels = view.players.map((_, at) => piles[seatsAsked(scene).indexOf(at + 1)] ?? 0);
  // The receiver of the last round is unknown. In a roll-off, the largest pile is the best guess.
  const starter = view.starter === null ? deckels.indexOf(Math.max(...deckels)) + 1 : undefined;
  return { send: { type: 'adjust', deckels, starter, missed: true }, rev: view.rev, keepOpenOnRefusal: true };
}

function pilePrompt(scene: GameScene, piles: readonly number[], tens: number): Prompt {
  const { view, text } = scene;
  const seats = seatsAsked(scene);
  const nameOf = (at: number): string => nameAt(view, seats[at] ?? null) ?? '';
  const left = piles.reduce((bank, pile) => bank - pile, view.switches.deckels);
  const typed = (pile: number): Action => {
    if (pile > left) return { refuse: text.keys.onlyLeft(left) };
    const all = [...piles, pile];
    return all.length < seats.length ? { open: () => pilePrompt(scene, all, 0) } : caughtUp(scene, all);
  };
  // Not `+`, which would begin a leg if a doubled digit had already ended the entry.
  const tenMore = { open: () => pilePrompt(scene, piles, tens + TEN), guarded: piles.length + tens === 0 };
  const more: Choice = {
    key: '/',
    label: text.keys.tenMore,
    digit: true,
    action: tens + TEN > left ? { refuse: text.keys.onlyLeft(left) } : tenMore,
    hidden: tens + TEN > left,
  };
  return {
    title: text.keys.pileOf(nameOf(piles.length), tens),
    detail: piles.length > 0 ? text.corrections.bankHolds(left, view.switches.deckels) : undefined,
    lines: piles.map((pile, at) => `${nameOf(at)}: ${pile}`),
    keepsOpen: true,
    expires: true,
    choices: [
      ...range(0, 9).map((digit) => ({
        key: String(digit),
        label: '',
        digit: true,
        action: typed(tens + digit),
        hidden: tens + digit > left,
      })),
      more,
    ],
  };
}

/** After missed rounds: each pile in seat order, one key each. The last one enters them all. */
export function catchUpChoice(scene: GameScene, key: string): Choice {
  return { key, label: scene.text.keys.catchUp, action: { open: () => pilePrompt(scene, [], 0) } };
}
