import { itemAt, range } from '../../engine/list';
import type { Seat } from '../../engine/types';
import type { GameScene } from '../link/scene';
import { seatChoices } from './choices';
import type { Action, Choice, Prompt } from './prompt';

/** The state of the real table, as entered so far. */
interface TableCounts {
  readonly deckels: readonly number[];
  readonly legs: readonly number[];
  readonly starter: Seat | null;
}

function holding({ view, text }: GameScene, { deckels, legs, starter }: TableCounts, seat: Seat): string {
  const { name } = itemAt(view.players, seat - 1);
  return text.corrections.holding(name, itemAt(deckels, seat - 1), itemAt(legs, seat - 1), seat === starter);
}

function withSeat(numbers: readonly number[], seat: Seat, number: number): number[] {
  return numbers.map((each, at) => (at === seat - 1 ? number : each));
}

function seatPrompt(scene: GameScene, found: TableCounts, seat: Seat, typed = ''): Prompt {
  const { corrections } = scene.text;
  const change = (changed: Partial<TableCounts>, digits = typed, instead?: 'one'): Action => ({
    open: () => seatPrompt(scene, { ...found, ...changed }, seat, digits),
    instead,
  });
  const digit = (number: number): Choice => {
    const digits = `${typed}${number}`.slice(-2);
    const deckels = withSeat(found.deckels, seat, Number(digits));
    // Only the last two digits are kept, so replace the dialog: going back must not restore a dropped digit.
    return {
      key: String(number),
      label: '',
      digit: true,
      action: change({ deckels }, digits, typed.length > 1 ? 'one' : undefined),
    };
  };
  const holdsLeg = itemAt(found.legs, seat - 1) > 0;
  return {
    title: holding(scene, found, seat),
    detail: corrections.typePile,
    keepsOpen: true,
    choices: [
      ...range(0, 9).map(digit),
      {
        key: '*',
        label: holdsLeg ? corrections.takeLeg : corrections.giveLeg,
        action: change({ legs: withSeat(found.legs, seat, holdsLeg ? 0 : 1) }),
        hidden: scene.view.switches.legs === 1,
      },
      { key: '/', label: corrections.starts, action: change({ starter: seat }) },
      { key: 'Enter', label: corrections.done, action: { open: () => foundPrompt(scene, found) }, main: true },
    ],
  };
}

function foundPrompt(scene: GameScene, found: TableCounts): Prompt {
  const { view, text } = scene;
  const { deckels, legs } = found;
  const total = view.switches.deckels;
  const bank = deckels.reduce((left, pile) => left - pile, total);
  // An unchanged starter is left to the rules, which skip a player who is out.
  const starter = found.starter === view.starter ? undefined : (found.starter ?? undefined);
  const seats = seatChoices(view, (seat) => ({ open: () => seatPrompt(scene, found, seat) }));
  return {
    title: text.corrections.adjust,
    detail: text.corrections.bankHolds(bank, total),
    keepsOpen: true,
    choices: [
      ...seats.map((choice, at) => ({ ...choice, label: holding(scene, found, at + 1) })),
      {
        key: '+',
        label: text.corrections.set,
        action: { send: { type: 'adjust', deckels, legs, starter }, rev: view.rev, keepOpenOnRefusal: true },
        main: true,
      },
    ],
  };
}

/** Lets the operator correct the board when it no longer matches the real table. */
export function adjustPrompt(scene: GameScene): Prompt {
  const { players, starter } = scene.view;
  return foundPrompt(scene, {
    deckels: players.map((player) => player.deckels),
    legs: players.map((player) => player.legs),
    starter: starter ?? 1,
  });
}
