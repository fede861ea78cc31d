import { facesThrown } from '../../engine/command';
import { digits, positionsOf } from '../../engine/dice';
import type { Face, Faces } from '../../engine/types';
import { playerAtCup } from '../../engine/view-at-cup';
import type { DiceStatus } from '../../protocol/dice';
import type { Draft, Scene } from '../link/scene';
import { dieChoices } from './choices';
import { BLANK } from './draft';
import { ask, type Action, type Choice, type Prompt } from './prompt';

type Waiting = NonNullable<DiceStatus['waiting']>;
type NextPlayer = Extract<DiceStatus['doubt'], { kind: 'next-player' }>;

/** Typed dice take the place of the reading's first ones. */
function mendedBy(waiting: Waiting, typed: Faces): Waiting {
  const [die] = typed;
  if (!die) return waiting;
  return waiting.type === 'roll-off'
    ? { ...waiting, die }
    : { ...waiting, dice: [...typed, ...waiting.dice.slice(typed.length)] };
}

/** Marking dice or a number of throws begins an entry of its own. */
function mends({ dice, throws, keep }: Draft): boolean {
  return throws === null && (keep === null || dice.length === 0);
}

/** What to show of an entry that isn't scored yet: what is typed, what the device has read, or the one over the other. */
export function pendingEntry({ view, device }: Scene, typed: Draft): Draft {
  const { waiting, gathered = [] } = device ?? {};
  if (!waiting || !mends(typed))
    return typed.dice.length === 0 && gathered.length > 0 ? { ...BLANK, dice: gathered } : typed;
  const keep = waiting.type === 'throw' ? positionsOf(waiting.keep ?? [], playerAtCup(view)?.turn?.thrown ?? []) : null;
  return { dice: facesThrown(mendedBy(waiting, typed.dice)) ?? [], throws: null, keep };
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

/** While a reading is waiting, Enter scores it, typed dice replace its own from the left, and `.` removes its last die. */
export function withWaitingReading(prompt: Prompt, scene: Scene): Prompt {
  const { view, text, draft, device } = scene;
  if (!device?.waiting || !mends(draft)) return prompt;
  const { waiting, doubt } = device;
  const inHand = pendingEntry(scene, draft);
  if (doubt?.kind === 'next-player') return whosePrompt(prompt, scene, waiting, doubt);

  const type = (face: Face): Action => {
    const dice = [...draft.dice, face];
    return dice.length < inHand.dice.length ? { draft: { ...draft, dice } } : { send: mendedBy(waiting, dice) };
  };
  const send = mendedBy(waiting, draft.dice);
  const shortened: Action = { draft: { ...inHand, dice: inHand.dice.slice(0, -1) } };
  const rubOut: Choice = { key: '.', label: text.keys.rubOut, action: shortened, hidden: inHand.dice.length === 1 };
  const own: Choice[] = [
    { key: 'Enter', label: text.dice.accept, action: { send, guarded: doubt !== null }, main: true },
    ...(draft.keep === null ? dieChoices(scene, type) : []),
    // Once a digit is typed, these two keys take it back, as ever.
    ...(draft.dice.length === 0 ? [rubOut, discardChoice(scene)] : []),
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
