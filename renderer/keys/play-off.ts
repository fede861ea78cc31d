import { range } from '../../engine/list';
import { nameAt } from '../../text/payment';
import type { GameScene, Scene } from '../link/scene';
import type { Choice, Prompt } from './prompt';
import { skipChoice } from './turn';

function numberPrompt({ text }: Scene): Prompt {
  return {
    title: text.keys.askNumber,
    choices: range(3, 18).map((number) => ({
      key: String(number),
      label: '',
      action: { send: { type: 'play-off', format: 'closest', number } },
    })),
  };
}

/** The formats are on keys 7 to 9, so that dice typed without looking can't pick one. */
export function formatPrompt(scene: GameScene): Prompt {
  const { view, text } = scene;
  const formats: Choice[] = [
    { key: '7', label: text.formats.generals, action: { send: { type: 'play-off', format: 'generals' } } },
    { key: '8', label: text.formats.dots, action: { send: { type: 'play-off', format: 'dots' } } },
    { key: '9', label: text.formats.closest, action: { open: numberPrompt } },
  ];
  const tied = view.playOff?.tied.flatMap(({ seat }) => nameAt(view, seat) ?? []) ?? [];
  return {
    title: text.keys.askFormat,
    detail: text.keys.tiedOn(text.list(tied)),
    choices: [...formats, skipChoice(scene)],
    question: true,
  };
}
