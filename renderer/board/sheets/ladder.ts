import { classOf, HAND_CLASSES, isJulie, ladder, worth, type Order } from '../../../engine/hand';
import { itemAt } from '../../../engine/list';
import type { Dice } from '../../../engine/types';
import type { Text } from '../../../text';
import { digits } from '../../../engine/dice';

/** One row of the ladder: a range of hands of one class, or a single named hand. */
export interface Rung {
  readonly name: string;
  readonly best: Dice;
  readonly least: Dice | null;
  readonly worth: string;
}

export function rungsOf(order: Order, { sheets, words }: Text): Rung[] {
  const { specials } = order;
  const hands = ladder(order);
  const demoted = hands.filter(
    (dice) => order.tripleOverMax2 && digits(dice) === '211' && classOf(dice, specials) === 'max',
  );
  const rung = (name: string, run: readonly Dice[]): Rung => {
    const [best, least] = [itemAt(run, 0), itemAt(run, -1)];
    const [most, fewest] = [worth({ dice: best }, order), worth({ dice: least }, order)];
    const cost = most === 'leg' || fewest === 'leg' ? sheets.worthLeg : sheets.worth(fewest, most);
    return { name, best, least: run.length > 1 ? least : null, worth: cost };
  };

  return HAND_CLASSES.flatMap((kind) => {
    const run = hands.filter((dice) => classOf(dice, specials) === kind && !demoted.includes(dice));
    if (kind === 'triple' && demoted.length > 0)
      return [...(run.length > 0 ? [rung(words.triple, run)] : []), rung(words.max(2), demoted)];
    if (run.length === 0) return [];
    if (kind === 'aus' || kind === 'special') return run.map((dice) => rung(words.hand(dice), [dice]));
    if (kind !== 'number') return [rung(kind === 'max' ? words.maxes : words[kind], run)];
    const julie = run
      .filter((dice) => isJulie(dice, specials))
      .map((dice) => ({ ...rung(words.julie, [dice]), worth: sheets.lowest }));
    return [
      rung(
        sheets.numbers,
        run.filter((dice) => !isJulie(dice, specials)),
      ),
      ...julie,
    ];
  });
}
