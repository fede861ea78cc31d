import { count, ones, sameDice } from '../../../engine/dice';
import { onesByTurning } from '../../../engine/turn';
import type { Faces } from '../../../engine/types';
import type { TableView } from '../../../engine/view';
import { diceAtCup, inMidTurn } from '../../../engine/view-at-cup';
import type { SeenDie } from '../../../protocol/camera';
import { distance } from '../../../vision/picture';
import { couldBeLying, looksTurned, type Reading } from '../reading';

type Dice = readonly SeenDie[];

/** What happened in the tray between one rest and the next. */
export type Change =
  | { readonly kind: 'nothing' | 'turned' }
  | { readonly kind: 'incomplete'; readonly dice: Faces }
  | ({ readonly kind: 'thrown' } & Pick<Reading, 'dice' | 'still' | 'doubt'>);

const NOTHING: Change = { kind: 'nothing' };

function facesOf(dice: Dice): Faces {
  return dice.map(({ face }) => face);
}

/** Whether a die lies where one of the `earlier` lay, with the same face up as far as can be told. */
export function layThere(die: SeenDie, earlier: Dice): boolean {
  return earlier.some(
    (was) => distance(was, die) < 0.3 * die.size && (was.face === die.face || !was.sure || !die.sure),
  );
}

/** How many ones may lie in the tray through turning sixes; 0 if this is no time to turn any. */
function onesAfterTurning(view: TableView): number {
  const { kept, thrown } = diceAtCup(view);
  if (view.legal.turn) return count(kept, 1) + onesByTurning(thrown).length;
  return thrown.length === 0 ? count(kept, 1) : 0;
}

/** `wanted` is how many dice are due from the cup. Those set aside may lie in the tray or beside it. */
export function changeBetween(before: Dice, now: Dice, view: TableView, wanted: number): Change {
  const [was, is] = [facesOf(before), facesOf(now)];
  const still = facesOf(now.filter((die) => layThere(die, before)));
  const moved = facesOf(now.filter((die) => !layThere(die, before)));
  if (moved.length === 0) return NOTHING;

  const turned = looksTurned(is, was) && count(is, 1) <= onesAfterTurning(view);
  if (turned && (is.length < 3 || still.length > 0)) return { kind: 'turned' };

  const { kept, thrown } = diceAtCup(view);
  const whole = is.length >= 3 && view.phase !== 'roll-off';
  const onlyShifted = couldBeLying(is, was);
  if (!whole && moved.length !== wanted) return onlyShifted ? NOTHING : { kind: 'incomplete', dice: moved };
  // No die of a first throw can have stayed where it was.
  if (onlyShifted && still.length > 0 && !inMidTurn(view)) return NOTHING;

  // If all moved and the tray was never empty, a kept die may just have been pushed aside.
  const known = still.length > 0 || before.length === 0;
  const reading = { kind: 'thrown', dice: whole ? is : moved, still: known ? still : undefined } as const;
  if (turned || (view.legal.turn && !whole && sameDice(moved, onesByTurning(thrown))))
    return { ...reading, doubt: 'turned' };
  if (onlyShifted) return { ...reading, doubt: 'again' };
  if (!whole && inMidTurn(view) && couldBeLying(moved, ones(count([...kept, ...thrown], 1))))
    return { ...reading, doubt: 'put-back' };
  // What was left in the tray has gone, perhaps knocked over by the throw.
  if (whole && inMidTurn(view) && was.length < 3 && !couldBeLying(was, is)) return { ...reading, doubt: 'kept' };
  // One die has changed, and the tray was never seen without it.
  return moved.length === 1 && still.length > 0 && is.length <= was.length ? { ...reading, doubt: 'knocked' } : reading;
}
