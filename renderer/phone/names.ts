import { catchUpChoice } from '../keys/catch-up';
import type { Prompt } from '../keys/prompt';
import { tablePrompt } from '../keys/table';
import { passChoice, takerChoices } from '../keys/took';
import { heatOf, type Scene } from '../link/scene';

/** A forfeit, the menu and undo. */
const FROM_THE_TABLE = ['*', '0', '-'];

/** The phone's first screen: a button for each player. Between games and for a question, it is the pad's own. */
export function namesPrompt(scene: Scene): Prompt {
  const { view, text } = scene;
  const usual = tablePrompt(scene);
  if (view.phase === 'idle' || view.phase === 'over' || heatOf(scene)?.done || usual.question) return usual;
  const game = { ...scene, view };
  const others = [
    passChoice(game, 'Enter'),
    catchUpChoice(game, '/'),
    ...usual.choices.filter(({ key }) => FROM_THE_TABLE.includes(key)),
  ];
  return {
    title: text.keys.whoTook,
    choices: [...takerChoices(game), ...others.map((choice) => ({ ...choice, always: true }))],
  };
}
