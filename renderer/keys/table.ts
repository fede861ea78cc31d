import { isAside } from '../../engine/command';
import { overruling } from '../link/overruled';
import { heatOf, isPractice, undoneEntry, type Scene } from '../link/scene';
import { computerPrompt } from './computer';
import { BLANK, isBlank, rubOut } from './draft';
import { floorChoice, forfeitPrompt } from './forfeits';
import { menuPrompt, muteChoice, pageChoice } from './menu';
import { anotherGameChoice } from './new-game';
import { codeChoice } from './phone';
import { formatPrompt } from './play-off';
import { isMenu, type Choice, type Dialog, type Prompt } from './prompt';
import { resultPrompt } from './result';
import { rollOffPrompt } from './roll-off';
import { pauseChoice, withWaitingReading } from './reading';
import { ladderPrompt, reviewChoice } from './sheets';
import { tonightChoice } from './tonight';
import { plusIsTaken, tookChoice } from './took';
import { turnPrompt } from './turn';

/** If two choices share a key, the prompt's own choice wins unless it is hidden. */
function withChoices(prompt: Prompt, more: readonly Choice[]): Prompt {
  const kept = prompt.choices.filter(({ key, hidden }) => !hidden || more.every((choice) => choice.key !== key));
  const added = more.filter(({ key }) => kept.every((choice) => choice.key !== key));
  return { ...prompt, choices: [...kept, ...added.map((choice) => ({ ...choice, always: true }))] };
}

function betweenGamesPrompt(scene: Scene): Prompt {
  const { view, text } = scene;
  const back: Choice[] =
    view.legal.bought && !overruling(scene) && !isPractice(view)
      ? [{ key: '+', label: text.keys.backFromBar, action: { send: { type: 'bought' }, guarded: true } }]
      : [];
  const others = [...back, tonightChoice(scene, '/'), ...reviewChoice(scene, '7'), ...codeChoice(scene, '9')];
  if (heatOf(scene)?.done) return { title: text.event.playedOut, choices: others };
  const title = view.phase === 'idle' ? text.keys.noGame : text.keys.gameOver;
  return { title, choices: [{ ...anotherGameChoice(scene, 'Enter'), main: true }, ...others] };
}

function phasePrompt(scene: Scene): Prompt {
  const { view, text } = scene;
  if (view.phase === 'idle' || view.phase === 'over') return betweenGamesPrompt(scene);
  const game = { ...scene, view };
  // A slip or a call of time ended the heat, so further entries would not count.
  if (heatOf(scene)?.done) return { title: text.event.playedOut, choices: [] };
  if (view.computersMove) return computerPrompt(game);
  const took = plusIsTaken(game) ? [] : [tookChoice(game)];
  if (view.phase === 'roll-off') return withChoices(rollOffPrompt(game), took);
  const wholeRound: Choice = { key: '/', label: text.keys.wholeRound, action: { open: () => resultPrompt(game) } };
  return withChoices(view.toPlay === null ? formatPrompt(game) : turnPrompt(game), [...took, wholeRound]);
}

function forfeitChoice({ view, text }: Scene): Choice[] {
  return view.legal.penalty
    ? [{ key: '*', label: text.keys.forfeit, action: { open: forfeitPrompt, aside: true } }]
    : [];
}

function codeLetter(scene: Scene): Choice[] {
  return codeChoice(scene, 'Q').map((choice) => ({ ...choice, hidden: true }));
}

function undoChoices(scene: Scene): Choice[] {
  const { view, text, draft } = scene;
  const rub: Choice = { key: '.', label: text.keys.rubOut, action: { draft: rubOut(draft) }, hidden: isBlank(draft) };
  if (!isBlank(draft)) return [rub, { key: '-', label: text.keys.clear, action: { draft: BLANK } }];
  const label = text.keys.undo(undoneEntry(scene));
  const startsRound = heatOf(scene) !== undefined && view.undo?.command.type === 'new-game';
  // An overruled game no longer counts, but its forfeits do, so only those are offered for undo.
  const moot = overruling(scene) !== undefined && view.undo !== null && !isAside(view.undo.command);
  return [rub, { key: '-', label, action: { send: { type: 'undo' } }, hidden: !view.undo || startsRound || moot }];
}

/** The prompt when no dialog is open. */
export function tablePrompt(scene: Scene): Prompt {
  const { text } = scene;
  const prompt = withChoices(phasePrompt(scene), [
    ...floorChoice(scene),
    ...forfeitChoice(scene),
    { key: '0', label: text.keys.menu, action: { open: menuPrompt } },
    ...undoChoices(scene),
    { key: 'L', label: text.sheets.ladder, action: { open: ladderPrompt }, hidden: true },
    { ...tonightChoice(scene, 'T'), hidden: true },
    ...codeLetter(scene),
    ...muteChoice(scene, 'M').map((choice) => ({ ...choice, hidden: !scene.venue.preferences.muted })),
    ...pauseChoice(scene, 'P').map((choice) => ({ ...choice, hidden: !scene.device?.paused })),
    ...pageChoice(scene, 'B').map((choice) => ({ ...choice, hidden: true })),
  ]);
  return withWaitingReading(prompt, scene);
}

/** A dialog's prompt, plus the keys common to all dialogs. */
export function dialogPrompt(dialog: Dialog, scene: Scene): Prompt {
  const prompt = dialog(scene);
  const clear: Choice = { key: '-', label: scene.text.keys.clear, action: { back: 'all' }, hidden: true };
  return withChoices(prompt, [
    { key: '.', label: scene.text.keys.back, action: { back: 'one' } },
    ...(prompt.outlastsUndo ? [] : [clear]),
    ...(prompt.field || prompt.sheet?.kind === 'phone' ? [] : codeLetter(scene)),
    // No forfeit key in a menu: the menu would stay open beneath it and swallow the next dice.
    ...(isMenu(prompt) ? [] : forfeitChoice(scene)).map((choice) => ({ ...choice, hidden: true })),
  ]);
}
