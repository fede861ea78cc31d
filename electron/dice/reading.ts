import { count, facesAt, less, ones, positionsOf } from '../../engine/dice';
import { backAt, diceInCup, setAside as staysOut, usualKeep } from '../../engine/keeping';
import type { Face, Faces } from '../../engine/types';
import type { TableView } from '../../engine/view';
import { diceAtCup } from '../../engine/view-at-cup';
import type { DiceCommand } from '../../protocol/dice';
import type { Failure } from '../../protocol/failure';

/** Dice that have landed, and what the device reported about them. */
export interface Reading {
  readonly dice: Faces;
  /** `once` is Knobel's ROLL line. For `named` dice, `dice` holds only the ones that rolled. */
  readonly source: 'once' | 'unnamed' | 'named' | 'camera';
  readonly doubt?: 'again' | 'unnamed' | 'handled' | 'knocked' | 'turned' | 'kept' | 'put-back' | 'unsure';
  /** The dice may have been scored already: before Knobel started, or by key while the camera couldn't see them. */
  readonly first?: boolean;
  /** The faces of the named dice that did not roll, if the set of three is known, or of those that a camera saw stay. */
  readonly still?: Faces;
}

/** The positions of the thrown dice that the operator marked as kept; null if there are no marks. */
export type Marked = readonly number[] | null;

function markedFaces(view: TableView, marked: Marked): Faces | undefined {
  return marked ? facesAt(marked, diceAtCup(view).thrown) : undefined;
}

/** `faces` less `taken`; null if some of those are not among them. */
export function without(faces: Faces, taken: Faces): Face[] | null {
  const rest = less(faces, taken);
  return rest.length === faces.length - taken.length ? rest : null;
}

/** Whether these dice could be some or all of those that were `lying` there already. */
export function couldBeLying(dice: Faces, lying: Faces): boolean {
  return without(lying, dice) !== null;
}

/** Whether these dice could be some or all of those that were `lying` there, with sixes made into ones. */
export function looksTurned(dice: Faces, lying: Faces): boolean {
  const turned = count(dice, 1) - count(lying, 1);
  const unturned = dice.map((face, at) => (face === 1 && count(dice.slice(0, at), 1) < turned ? 6 : face));
  return turned > 0 && couldBeLying(unturned, lying);
}

/** What a camera saw the player keep of his last throw, by leaving it in the tray. Null if it can't tell. */
export function seenKept(view: TableView, { source, dice, still }: Reading): Marked {
  const { kept, thrown } = diceAtCup(view);
  const keep = source === 'camera' && dice.length === 3 && still && without(still, kept);
  return keep && couldBeLying(keep, thrown) ? positionsOf(keep, thrown) : null;
}

export function diceWanted(view: TableView, marked: Marked): number {
  const turn = diceAtCup(view);
  return view.phase === 'roll-off'
    ? 1
    : diceInCup(turn, markedFaces(view, marked) ?? usualKeep(turn), backAt(marked ?? [], turn));
}

/** The command for a reading. The rules may still refuse it. */
export function commandFor(view: TableView, { dice, source }: Reading, marked: Marked): DiceCommand | Failure {
  if (view.phase !== 'idle' && view.computersMove) return { code: 'computers-move' };
  const [die] = dice;
  if (view.phase === 'roll-off')
    return die && dice.length === 1 ? { type: 'roll-off', die } : { code: 'wrong-dice-count', expected: 1 };

  const before = diceAtCup(view);
  const back = backAt(marked ?? [], before);
  const [turn, retaken] = [{ ...before, kept: staysOut(before, [], back) }, back.length > 0 && { back }];
  const keep = markedFaces(view, marked);
  const expected = diceWanted(view, marked);
  if (dice.length > 3 || (dice.length < expected && turn.thrown.length > 0))
    return { code: 'wrong-dice-count', expected };
  if (dice.length < 3) return { type: 'throw', dice, keep: keep ?? ones(turn.thrown.length - dice.length), ...retaken };

  // The tray reports all three dice: treat any 1s still showing as kept, and the other dice as thrown.
  const loose = without(dice, turn.kept);
  const setAside = source === 'named' ? [] : (keep ?? ones(Math.min(usualKeep(turn).length, count(loose ?? [], 1))));
  const thrown = loose && without(loose, setAside);
  return thrown
    ? { type: 'throw', dice: thrown, keep: setAside, ...retaken }
    : { code: 'kept-dice-gone', kept: [...turn.kept, ...setAside] };
}
