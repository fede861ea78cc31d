import { digits } from '../../engine/dice';
import type { Faces } from '../../engine/types';
import { playerAtCup } from '../../engine/view-at-cup';
import type { DiceStatus } from '../../protocol/dice';
import type { Draft, Scene } from '../link/scene';
import { BLANK, isBlank, positionsOf } from './draft';
import { ask, type Action, type Choice, type Prompt } from './prompt';

type Waiting = NonNullable<DiceStatus['waiting']>;
type NextPlayer = Extract<DiceStatus['doubt'], { kind: 'next-player' }>;

function facesOf(waiting: Waiting): Faces {
  return waiting.type === 'roll-off' ? [waiting.die] : waiting.dice;
}

/** Dice that the device has read but that are not scored yet, as a draft. */
export function pendingReading({ view, device }: Scene): Draft | null {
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

function discardChoice({ table, text }: Scene): Choice {
  return { key: '-', label: text.dice.discard, action: ask('discardReading', { table }, () => ({ back: 'all' })) };
}

/** Asks whose dice were read. Enter stands for the current player; the host then scores them for the next. */
function whosePrompt(prompt: Prompt, scene: Scene, waiting: Waiting, doubt: NextPlayer): Prompt {
  const { view, text } = scene;
  const name = playerAtCup(view)?.name ?? '';
  const stand: Action = { send: { type: 'stand' }, guarded: true };
  const own: Choice[] = [
    { key: 'Enter', label: text.dice.stood(name), action: stand, main: true },
    ...(doubt.mayBeHis ? [{ key: '+', label: text.dice.threwAgain(name), action: { send: waiting } }] : []),
    discardChoice(scene),
  ];
  return {
    title: text.dice.whose,
    detail: text.dice.notStood(name, digits(doubt.hand)),
    dice: doubt.dice,
    question: true,
    choices: [...own, ...othersOf(prompt, own).filter(({ always }) => always)],
  };
}

function othersOf({ choices }: Prompt, own: readonly Choice[]): Choice[] {
  return choices.filter(({ key }) => own.every((choice) => choice.key !== key));
}

/** While a reading is waiting, Enter scores it, typing dice replaces it, and `.` removes its last die. */
export function withWaitingReading(prompt: Prompt, scene: Scene): Prompt {
  const { view, text, draft, device } = scene;
  const inHand = pendingReading(scene);
  if (!device?.waiting || !inHand || !isBlank({ ...draft, keep: null })) return prompt;
  const { waiting, doubt } = device;
  if (doubt?.kind === 'next-player') return whosePrompt(prompt, scene, waiting, doubt);

  const mended: Action = { draft: { ...inHand, dice: inHand.dice.slice(0, -1) } };
  const own: Choice[] = [
    { key: 'Enter', label: text.dice.accept, action: { send: waiting, guarded: doubt !== null }, main: true },
    { key: '.', label: text.keys.rubOut, action: mended, hidden: inHand.dice.length === 1 },
    discardChoice(scene),
  ];
  // While a question is shown, hide the keys that mark dice as kept.
  const others = othersOf(prompt, own).map((choice) =>
    doubt && choice.group && !choice.die ? { ...choice, hidden: true } : choice,
  );
  return {
    ...prompt,
    title: text.dice.read(playerAtCup(view)?.name ?? ''),
    ...(doubt && { detail: text.dice.doubts[doubt.kind], question: true }),
    dice: inHand.dice,
    choices: [...own, ...others],
  };
}
