import { positionsOf } from '../../engine/dice';
import { isMove } from '../../engine/command';
import type { EntryView, Move } from '../../engine/types';
import type { GameView } from '../../engine/view';
import { diceAtCup, playerAtCup } from '../../engine/view-at-cup';
import type { Draft, GameScene, Scene } from '../link/scene';
import { BLANK } from './draft';
import { forfeitPrompt, servedPrompt } from './forfeits';
import { formatPrompt } from './play-off';
import { preview } from './preview';
import { ask, type Action, type Choice, type Prompt } from './prompt';
import { resultPrompt } from './result';
import { rollOffPrompt, starterPrompt } from './roll-off';
import { takerPrompt } from './took';
import { turnPrompt } from './turn';

/** The prompt used to retype each kind of entry. Kinds not listed can only be struck out. */
const PROMPTS: Partial<Record<EntryView['command']['type'], (scene: GameScene, old: EntryView) => Prompt>> = {
  'roll-off': rollOffPrompt,
  starter: starterPrompt,
  hand: turnPrompt,
  throw: turnPrompt,
  turn: turnPrompt,
  stand: turnPrompt,
  cover: turnPrompt,
  result: resultPrompt,
  'took-deckels': takerPrompt,
  'took-leg': takerPrompt,
  'lost-game': takerPrompt,
  pass: turnPrompt,
  'play-off': formatPrompt,
  penalty: (scene, { command }) => forfeitPrompt(scene, command.type === 'penalty' ? command.seat : null),
  foul: (scene) => forfeitPrompt(scene, null),
  served: servedPrompt,
};

/** Prefills the kept dice and number of throws from the old entry. */
function draftOf({ command }: EntryView, view: GameView): Draft {
  const { kept, thrown } = diceAtCup(view);
  const back = positionsOf(('back' in command && command.back) || [], kept).map((at) => thrown.length + at);
  const keep = 'keep' in command && command.keep ? [...positionsOf(command.keep, thrown), ...back] : null;
  return { ...BLANK, keep, throws: ('throws' in command && command.throws) || null };
}

function retypePrompt(now: Scene, old: EntryView, then: GameScene): Prompt {
  const { corrections, entry } = now.text;
  const replace = (move: Move | null): Action => preview(now, old, { type: 'correct', replaces: old.rev, with: move });

  // The prompt runs against the table as it was, and what it would send becomes the correction.
  const redirect = (prompt: Prompt): Prompt => ({
    ...prompt,
    expires: false,
    question: false,
    keepsOpen: true,
    detail: corrections.replace(entry(old)),
    choices: prompt.choices.map((choice) => ({ ...choice, action: redirected(choice.action) })),
  });
  const redirected = (action: Action): Action => {
    if ('draft' in action) return { open: () => retypePrompt(now, old, { ...then, draft: action.draft }) };
    if ('open' in action) return { open: () => redirect(action.open(then)) };
    return 'send' in action && isMove(action.send) ? replace(action.send) : action;
  };

  const prompt = redirect(PROMPTS[old.command.type]?.(then, old) ?? { title: corrections.onlyStrike, choices: [] });
  const strike: Choice = { key: '*', label: corrections.strike, action: replace(null) };
  return { ...prompt, choices: [...prompt.choices, strike] };
}

export function retype(scene: Scene, old: EntryView): Action {
  const { type } = old.command;
  return ask('viewBefore', { table: scene.table, rev: old.rev }, (view) => {
    if (view.phase === 'idle') return { back: 'all' };
    const wholeTurn =
      type === 'hand' || type === 'pass' || (type === 'cover' && playerAtCup(view)?.turn?.state === 'fresh');
    const then: GameScene = { ...scene, view, mode: wholeTurn ? 'hands' : 'throws', draft: draftOf(old, view) };
    return { open: () => retypePrompt(scene, old, then) };
  });
}
