import { dieChoices, seatChoices } from './choices';
import { BLANK, isBlank, playerAtCup, rubOut } from './draft';
import { forfeitPrompt } from './forfeits';
import { menuPrompt, pageChoice } from './menu';
import { newGamePrompt } from './new-game';
import { formatPrompt } from './play-off';
import type { Choice, Dialog, GameScene, Prompt, Scene } from './prompt';
import { resultPrompt } from './result';
import { turnPrompt } from './turn';

function withChoices(prompt: Prompt, more: readonly Choice[]): Prompt {
  return { ...prompt, choices: [...prompt.choices, ...more] };
}

function starterPrompt({ view, text }: Scene): Prompt {
  return {
    title: text.keys.whoStarts,
    choices: seatChoices(view, (seat) => ({ send: { type: 'starter', seat } })),
    expires: true,
  };
}

function rollOffPrompt(scene: GameScene): Prompt {
  const { view, text } = scene;
  return {
    title: text.keys.rollOff(playerAtCup(view)?.name ?? ''),
    dice: [null],
    choices: [
      ...dieChoices(scene, (die) => ({ send: { type: 'roll-off', die } })),
      { key: '/', label: text.keys.nameStarter, action: { open: starterPrompt } },
    ],
  };
}

function phasePrompt(scene: Scene): Prompt {
  const { view, text } = scene;
  if (view.phase === 'idle' || view.phase === 'over') {
    const [title, label] =
      view.phase === 'idle' ? [text.keys.noGame, text.keys.newGame] : [text.keys.gameOver, text.keys.anotherGame];
    return { title, choices: [{ key: 'Enter', label, action: { open: newGamePrompt }, main: true }] };
  }
  const game = { ...scene, view };
  if (view.phase === 'roll-off') return rollOffPrompt(game);
  const wholeRound: Choice = { key: '/', label: text.keys.wholeRound, action: { open: () => resultPrompt(game) } };
  return withChoices(view.toPlay === null ? formatPrompt(game) : turnPrompt(game), [wholeRound]);
}

function mendingChoices({ view, text, draft }: Scene): Choice[] {
  const rub: Choice = { key: '.', label: text.keys.rubOut, action: { draft: rubOut(draft) }, hidden: isBlank(draft) };
  if (!isBlank(draft)) return [rub, { key: '-', label: text.keys.clear, action: { draft: BLANK } }];
  const label = text.keys.undo(view.undo ? text.entry(view.undo) : '');
  return [rub, { key: '-', label, action: { send: { type: 'undo' } }, hidden: !view.undo }];
}

/** What the keys do when nothing has been opened. */
export function tablePrompt(scene: Scene): Prompt {
  const { view, text } = scene;
  const forfeit: Choice = { key: '*', label: text.keys.forfeit, action: { open: forfeitPrompt } };
  return withChoices(phasePrompt(scene), [
    ...(view.legal.penalty ? [forfeit] : []),
    { key: '0', label: text.keys.menu, action: { open: menuPrompt } },
    ...mendingChoices(scene),
    { ...pageChoice(scene, 'B'), hidden: true },
  ]);
}

/** An opened dialog, with the ways out that they all have. */
export function dialogPrompt(dialog: Dialog, scene: Scene): Prompt {
  return withChoices(dialog(scene), [
    { key: '.', label: scene.text.keys.back, action: { back: 'one' } },
    { key: '-', label: scene.text.keys.clear, action: { back: 'all' }, hidden: true },
  ]);
}
