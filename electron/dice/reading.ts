import { count, facesAt, ones } from '../../engine/dice';
import { diceInCup, usualKeep } from '../../engine/keeping';
import type { Face, Faces } from '../../engine/types';
import type { TableView } from '../../engine/view';
import { diceAtCup } from '../../engine/view-at-cup';
import type { DiceCommand } from '../../protocol/dice';
import type { Failure } from '../../protocol/failure';

/** Dice that have landed, and what the device let on about them. */
export interface Reading {
  readonly dice: Faces;
  /** `once` is our own ROLL. Of `named` dice, these are just the ones that rolled. */
  readonly source: 'once' | 'unnamed' | 'named';
  readonly doubt?: 'again' | 'unnamed' | 'handled' | 'knocked';
  /** Nothing came before it, so it may be dice that have lain there since before Knobel started. */
  readonly first?: boolean;
  /** How the named dice of the set that did not roll now lie, where the set is known. */
  readonly still?: Faces;
}

/** Which of the dice just thrown the operator has marked as kept, by position; null if he has not. */
export type Marked = readonly number[] | null;

function markedFaces(view: TableView, marked: Marked): Faces | undefined {
  return marked ? facesAt(marked, diceAtCup(view).thrown) : undefined;
}

/** `faces` less `taken`; null if some of those are not among them. */
export function without(faces: Faces, taken: Faces): Face[] | null {
  const rest = faces.filter((face, at) => count(faces.slice(0, at), face) >= count(taken, face));
  return rest.length === faces.length - taken.length ? rest : null;
}

/** Whether these dice could be some or all of those that were `lying` there already. */
export function couldBeLying(dice: Faces, lying: Faces): boolean {
  return without(lying, dice) !== null;
}

/** How many single dice make up the next throw. */
export function diceWanted(view: TableView, marked: Marked): number {
  const turn = diceAtCup(view);
  return view.phase === 'roll-off' ? 1 : diceInCup(turn, markedFaces(view, marked) ?? usualKeep(turn));
}

/** The entry that a reading stands for. The rules still have the last word on it. */
export function commandFor(view: TableView, { dice, source }: Reading, marked: Marked): DiceCommand | Failure {
  const [die] = dice;
  if (view.phase === 'roll-off')
    return die && dice.length === 1 ? { type: 'roll-off', die } : { code: 'wrong-dice-count', expected: 1 };

  const turn = diceAtCup(view);
  const keep = markedFaces(view, marked);
  const expected = diceWanted(view, marked);
  if (dice.length > 3 || (dice.length < expected && turn.thrown.length > 0))
    return { code: 'wrong-dice-count', expected };
  if (dice.length < 3) return { type: 'throw', dice, keep: keep ?? ones(turn.thrown.length - dice.length) };

  // A tray that sees all three dice: ones that still lie there were kept, and anything else may as well have been thrown.
  const loose = without(dice, turn.kept);
  const setAside = source === 'named' ? [] : (keep ?? ones(Math.min(usualKeep(turn).length, count(loose ?? [], 1))));
  const thrown = loose && without(loose, setAside);
  return thrown
    ? { type: 'throw', dice: thrown, keep: setAside }
    : { code: 'kept-dice-gone', kept: [...turn.kept, ...setAside] };
}
