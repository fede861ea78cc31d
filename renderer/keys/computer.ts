import { range } from '../../engine/list';
import { foldName } from '../../engine/names';
import { bestOption } from '../../engine/odds/options';
import { FACES, type Seat } from '../../engine/types';
import { diceAtCup, playerAtCup } from '../../engine/view-at-cup';
import type { GameScene, Scene } from '../link/scene';
import { BLANK, isBlank } from './draft';
import { ask, type Choice, type Prompt } from './prompt';

/** It is the same word in each of Knobel's languages. */
const COMPUTER = 'Computer';

export function computerNames(count: number): string[] {
  return range(1, count).map((number) => (number === 1 ? COMPUTER : `${COMPUTER} ${number}`));
}

/** In a line-up, the name "Computer" or "Computer 2" gives that seat to the computer. */
export function isComputersName(name: string): boolean {
  return foldName(name.replace(/ \d+$/, '')) === foldName(COMPUTER);
}

export function computerSeats(names: readonly string[]): Seat[] {
  return names.flatMap((name, at) => (isComputersName(name) ? at + 1 : []));
}

export function hurryChoice({ table, view, text }: Scene, key: string): Choice {
  return {
    key,
    label: view.redo ? text.practice.playOn : text.practice.hurry,
    action: ask('hurry', { table }, () => ({ draft: BLANK })),
  };
}

/** The prompt while the computer plays. */
export function computerPrompt(scene: GameScene): Prompt {
  const { view, text } = scene;
  const action = { refuse: text.failure({ code: 'computers-move' }) };
  return {
    title: (view.redo ? text.practice.waiting : text.practice.playing)(playerAtCup(view)?.name ?? COMPUTER),
    choices: [
      hurryChoice(scene, 'Enter'),
      ...FACES.map((face) => ({ key: String(face), label: '', action, hidden: true })),
    ],
  };
}

export function hintChoice({ view, venue, text, draft }: GameScene, key: string): Choice[] {
  const allowed = venue.preferences.hints || view.practice;
  if (!allowed || !isBlank(draft) || diceAtCup(view).thrown.length === 0) return [];
  // Worked out only when asked for.
  const hint = (): string => {
    const best = bestOption(view);
    return best ? text.practice.advice(best, best.risk) : '';
  };
  return [{ key, label: text.practice.hint, action: { ask: () => Promise.resolve({ hint: hint() }) } }];
}
