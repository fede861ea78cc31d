import { MOST_FRIENDS } from '../../engine/short-game';
import { diceAtCup } from '../../engine/view-at-cup';
import { isFailure } from '../../protocol/failure';
import { LETTERS } from '../../protocol/limits';
import { hurryChoice } from '../keys/computer';
import { pinDialog } from '../keys/pin';
import { ask, type Action, type Choice, type Prompt } from '../keys/prompt';
import { GUIDE_PAGES } from '../keys/sheets';
import { turnPrompt } from '../keys/turn';
import { atThePc, type GameScene, type Scene } from '../link/scene';
import { adviceLine } from './coach';
import { startAndThrow } from './start';
import type { Stage, Visit } from './visit.svelte';
import { visitorsGame } from './visitors-game';

export const ALPHABET = Array.from('ABCDEFGHIJKLMNOPQRSTUVWXYZ');
export const LETTERS_IN_ROW = 9;
/** The space bar, and a touch where any key will do. */
export const SPACE = 'Space';

const NOTHING: Action = { run: () => undefined };

const goTo = (visit: Visit, stage: Stage): Action => ({ run: () => visit.go(stage) });

function staffChoice(scene: Scene): Choice[] {
  const { text, venue } = scene;
  const unlock = (pin: string): Action => ({
    ask: async (link) => {
      const result = await link.call('unlock', { pin });
      return isFailure(result) ? { refuse: text.failure(result), closing: true } : { page: 'console' };
    },
  });
  const action: Action = venue.kiosk.locked ? { open: pinDialog(unlock) } : { page: 'console' };
  return atThePc(scene) ? [{ key: '*', label: text.walkUp.staff, action, again: NOTHING }] : [];
}

function lobbyPrompt(scene: Scene, visit: Visit): Prompt {
  const { walkUp, guide } = scene.text;
  const { friends } = visit;
  const start = startAndThrow(scene, friends);
  const bring = (more: number): Action => ({
    run: () => (visit.friends = Math.min(Math.max(friends + more, 0), MOST_FRIENDS)),
  });
  return {
    title: walkUp.lineUp(friends),
    otherwise: start,
    choices: [
      { key: '5', label: walkUp.begin, action: start, main: true },
      { key: '+', label: walkUp.addFriend, action: bring(1), digit: true },
      ...(friends > 0 ? [{ key: '-', label: walkUp.fewer, action: bring(-1), digit: true }] : []),
      { key: '/', label: guide.title, action: goTo(visit, 'guide') },
      ...staffChoice(scene),
    ],
  };
}

function guidePrompt({ text }: Scene, visit: Visit): Prompt {
  const last = visit.page + 1 === GUIDE_PAGES;
  const next: Action = last ? goTo(visit, 'lobby') : { run: () => visit.page++ };
  const label = last ? text.keys.backToGame : text.sheets.nextPage;
  return {
    title: text.guide.title,
    otherwise: next,
    choices: [
      { key: 'Enter', label, action: next, main: true },
      ...(last ? [] : [{ key: '0', label: text.keys.back, action: goTo(visit, 'lobby') }]),
    ],
  };
}

function askedPrompt({ text: { walkUp } }: Scene, visit: Visit): Prompt {
  const goOn = goTo(visit, 'game');
  const afresh: Action = { run: () => (['rest', 'lobby'] as const).forEach((stage) => visit.go(stage)) };
  return {
    title: walkUp.stillThere,
    otherwise: goOn,
    choices: [
      { key: '5', label: walkUp.goOn, action: goOn, main: true },
      { key: '/', label: walkUp.newGame, action: afresh },
    ],
  };
}

function playPrompt(scene: GameScene, visit: Visit): Prompt {
  const { view, text } = scene;
  const { walkUp } = text;
  const title = walkUp.turnOf(null);
  const quit: Choice = { key: '0', label: walkUp.quit, action: goTo(visit, 'rest') };
  if (view.computersMove) {
    const hurry = hurryChoice(scene, '5');
    return { title, otherwise: hurry.action, choices: [hurry, quit] };
  }
  const showing = diceAtCup(view).thrown.length > 0;
  const labels: Record<string, string> = { 5: showing ? walkUp.throwAgain : walkUp.begin, Enter: walkUp.stand };
  const choices = turnPrompt({ ...scene, mode: 'screen' })
    .choices.filter(({ key }) => (showing && key !== '.') || key === '5')
    .map((choice) => ({ ...choice, label: labels[choice.key] ?? choice.label }));
  const hint: Choice = {
    key: '.',
    label: text.practice.hint,
    action: { ask: () => Promise.resolve({ hint: adviceLine(view, text) }) },
  };
  const roll: Action =
    view.phase === 'roll-off'
      ? { send: { type: 'roll' } }
      : (choices.find(({ key }) => key === '5')?.action ?? NOTHING);
  return {
    title,
    // Before his first throw he has no choice, so every key is right.
    otherwise: showing ? { hint: walkUp.useTheKeys } : roll,
    choices: [...choices, ...(showing ? [hint] : []), quit, { key: SPACE, label: '', action: roll, hidden: true }],
  };
}

function typeLetters({ table }: Scene, visit: Visit, letters: string): Action {
  const kept = letters.slice(0, LETTERS);
  return ask('leaveLetters', { table, letters: kept }, () => ({
    run: () => ([visit.stage, visit.letters] = ['letters', kept]),
  }));
}

function letterChoices(scene: Scene, visit: Visit): Choice[] {
  return ALPHABET.map((key) => ({
    key,
    label: '',
    hidden: true,
    digit: true,
    action: typeLetters(scene, visit, visit.letters + key),
  }));
}

function lettersPrompt(scene: Scene, visit: Visit): Prompt {
  const { keys, walkUp } = scene.text;
  const { cursor, letters } = visit;
  const steps = { 4: -1, 6: 1, 8: -LETTERS_IN_ROW, 2: LETTERS_IN_ROW };
  const moves = Object.entries(steps).map(([key, step]) => ({
    key,
    label: '',
    hidden: true,
    action: { run: () => (visit.cursor = ALPHABET[cursor + step] ? cursor + step : cursor) },
  }));
  return {
    title: walkUp.sign,
    otherwise: NOTHING,
    choices: [
      { key: 'Enter', label: walkUp.done, action: goTo(visit, 'rest'), main: true },
      { key: '.', label: keys.rubOut, action: typeLetters(scene, visit, letters.slice(0, -1)), digit: true },
      { key: '5', label: '', hidden: true, action: typeLetters(scene, visit, letters + (ALPHABET[cursor] ?? '')) },
      ...moves,
      ...letterChoices(scene, visit),
    ],
  };
}

/** The keys that played the game do nothing here, in case they were typed ahead. */
function endPrompt(scene: Scene, visit: Visit, placed: boolean): Prompt {
  const { walkUp, keys } = scene.text;
  const sign: Choice = { key: '*', label: walkUp.sign, action: goTo(visit, 'letters'), main: true };
  return {
    title: keys.gameOver,
    otherwise: NOTHING,
    choices: [
      ...(placed ? [sign, ...letterChoices(scene, visit)] : []),
      { key: '/', label: walkUp.again, action: goTo(visit, 'lobby'), main: !placed },
      { key: '0', label: walkUp.done, action: goTo(visit, 'rest') },
    ],
  };
}

/** `placed` says that the finished game has a place among tonight's best hands. */
export function walkUpPrompt(scene: Scene, visit: Visit, placed: boolean): Prompt {
  const [view, { text }, { stage }] = [visitorsGame(scene.view), scene, visit];
  if (visit.asked) return askedPrompt(scene, visit);
  if (stage === 'lobby') return lobbyPrompt(scene, visit);
  if (stage === 'guide') return guidePrompt(scene, visit);
  if (stage === 'rest' || !view) return { title: text.walkUp.press, choices: [], otherwise: goTo(visit, 'lobby') };
  if (stage === 'letters') return lettersPrompt(scene, visit);
  return view.phase === 'over' ? endPrompt(scene, visit, placed) : playPrompt({ ...scene, view }, visit);
}
