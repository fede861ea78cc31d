import type { DiceStatus } from '../../electron/host/messages';
import type { Faces } from '../../engine/dice';
import { playerAtCup } from '../../engine/view-at-cup';
import { BLANK, isBlank, positionsOf, type Draft } from './draft';
import { ask, type Action, type Choice, type Prompt, type Scene } from './prompt';

function facesOf(waiting: NonNullable<DiceStatus['waiting']>): Faces {
  return waiting.type === 'roll-off' ? [waiting.die] : waiting.dice;
}

/** What the device has read but the table has not yet taken, in the form of typed digits. */
export function readingInHand({ view, device }: Scene): Draft | null {
  const { waiting, gathered = [] } = device ?? {};
  if (!waiting) return gathered.length > 0 ? { ...BLANK, dice: gathered } : null;
  const keep = waiting.type === 'throw' ? positionsOf(waiting.keep ?? [], playerAtCup(view)?.turn?.thrown ?? []) : null;
  return { dice: facesOf(waiting), throws: null, keep };
}

export function pauseChoice({ table, device, text }: Scene, key: string): Choice[] {
  if (!device) return [];
  const action = ask('pauseDice', { table, paused: !device.paused }, () => ({ back: 'all' }));
  return [{ key, label: device.paused ? text.dice.resume : text.dice.pause, action }];
}

/** While a reading waits, Enter scores it. Typing dice replaces it, and rubbing out mends its end. */
export function withWaitingReading(prompt: Prompt, scene: Scene): Prompt {
  const { table, view, text, draft, device } = scene;
  const inHand = readingInHand(scene);
  if (!device?.waiting || !inHand || !isBlank({ ...draft, keep: null })) return prompt;
  const mended: Action = { draft: { ...inHand, dice: inHand.dice.slice(0, -1) } };
  const own: Choice[] = [
    { key: 'Enter', label: text.dice.accept, action: { send: device.waiting }, main: true },
    { key: '.', label: text.keys.rubOut, action: mended, hidden: inHand.dice.length === 1 },
    { key: '-', label: text.dice.discard, action: ask('discardReading', { table }, () => ({ back: 'all' })) },
  ];
  const others = prompt.choices.filter(({ key }) => own.every((choice) => choice.key !== key));
  return {
    ...prompt,
    title: text.dice.read(playerAtCup(view)?.name ?? ''),
    dice: inHand.dice,
    choices: [...own, ...others],
  };
}
