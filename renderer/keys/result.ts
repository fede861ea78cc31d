import { isThree } from '../../engine/dice';
import { handOf, worth } from '../../engine/hand';
import { deckelsDue, upsetPossible } from '../../engine/payment';
import { ruleOfResult } from '../../engine/result';
import type { CommandOf, Faces, Seat } from '../../engine/types';
import { nameAt } from '../../text/payment';
import type { GameScene } from '../link/scene';
import { askBuilt, dieChoices, seatChoices } from './choices';
import { withSlots, type Action, type Prompt } from './prompt';
import { legChoices, plusIsTaken } from './took';

type Result = CommandOf<'result'>;

/** Asks for the winner only if deckels would be taken from his pile, or if a cash book may charge for his Aus. */
function finish({ view, text, venue }: GameScene, result: Result): Action {
  const { seats = [], winnerAbove = null } = view.legal.result ?? {};
  const { built } = handOf(result.dice, result.built, view.switches);
  const due = deckelsDue(view.switches, { rule: ruleOfResult(result), best: result.dice, built });
  const others = seats.filter((seat) => seat !== result.loser);
  const choices = seatChoices(view, (winner) => ({ send: { ...result, winner } }), others);
  if (ruleOfResult(result) === 'aus' && venue.preferences.currency && others.length > 1)
    return { open: () => ({ title: text.keys.whoseAus, dice: result.dice, choices, question: true }) };
  if (winnerAbove === null || due <= winnerAbove) return { send: result };
  return { open: () => ({ title: text.keys.whoWon, dice: result.dice, choices, question: true }) };
}

function juliePrompt(scene: GameScene, result: Result): Prompt {
  const { view, text } = scene;
  const yes = text.keys.withJulie(nameAt(view, result.loser) ?? '', view.switches.julieTriple);
  return {
    title: text.keys.anyJulie,
    dice: result.dice,
    question: true,
    choices: [
      { key: '+', label: yes, action: finish(scene, { ...result, julieTriple: true }) },
      { key: 'Enter', label: text.keys.withoutJulie, action: finish(scene, result), main: true },
    ],
  };
}

function typeBest(scene: GameScene, loser: Seat, dice: Faces): Action {
  if (!isThree(dice)) {
    return {
      open: () => ({
        title: scene.text.keys.bestHand(nameAt(scene.view, loser) ?? ''),
        dice: withSlots(dice, 3),
        choices: [
          ...dieChoices(scene, (face) => typeBest(scene, loser, [...dice, face])),
          // While `+` turns sixes or books a gin, this is the way to enter a leg.
          ...(dice.length === 0 && plusIsTaken(scene) ? legChoices(scene, loser) : []),
        ],
        expires: true,
      }),
    };
  }
  const result: Result = { type: 'result', loser, dice };
  const { switches } = scene.view;
  const atOnce = upsetPossible(switches, { dice }) ? { open: () => juliePrompt(scene, result) } : finish(scene, result);
  const cheaper = worth(handOf(dice, true, switches), switches) !== worth({ dice }, switches);
  return cheaper ? askBuilt(scene, dice, finish(scene, { ...result, built: true }), atOnce) : atOnce;
}

/** Enters a whole round: the loser, then the best hand. */
export function resultPrompt(scene: GameScene): Prompt {
  const { view, text } = scene;
  const choices = seatChoices(view, (seat) => typeBest(scene, seat, []), view.legal.result?.seats);
  return { title: text.keys.whoLost, choices, expires: true, keepsOpen: true };
}
