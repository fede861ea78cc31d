import { playerAtCup } from '../../engine/view-at-cup';
import type { GameScene, Scene } from '../link/scene';
import { dieChoices, rollChoice, seatChoices } from './choices';
import type { Prompt } from './prompt';

export function starterPrompt({ view, text }: Scene): Prompt {
  const choices = seatChoices(view, (seat) => ({ send: { type: 'starter', seat } }));
  return { title: text.keys.whoStarts, choices, expires: true };
}

export function rollOffPrompt(scene: GameScene): Prompt {
  const { view, text, mode } = scene;
  return {
    title: text.keys.rollOff(playerAtCup(view)?.name ?? ''),
    dice: [null],
    choices: [
      ...(mode === 'screen' ? [rollChoice(scene)] : dieChoices(scene, (die) => ({ send: { type: 'roll-off', die } }))),
      { key: '/', label: text.keys.nameStarter, action: { open: starterPrompt } },
    ],
  };
}
