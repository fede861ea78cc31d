import { isPractice, type Scene } from '../link/scene';
import type { Action, Choice, Prompt } from './prompt';
import { rulesInForce } from './rule-pages';
import { tonightChoice } from './tonight';

function rulesPrompt(scene: Scene, page: number): Prompt {
  const { sheets } = scene.text;
  const last = page + 1 >= rulesInForce(scene).sections.length;
  const next: Action = last ? { back: 'all' } : { open: (later) => rulesPrompt(later, page + 1) };
  return {
    title: sheets.rules,
    sheet: { kind: 'rules', page },
    givesWay: true,
    choices: [{ key: 'Enter', label: last ? scene.text.keys.backToGame : sheets.nextPage, action: next, main: true }],
  };
}

export function ladderPrompt(scene: Scene): Prompt {
  const { text } = scene;
  return {
    title: text.sheets.ladder,
    lasting: true,
    sheet: { kind: 'ladder', page: 0 },
    givesWay: true,
    choices: [
      { key: 'Enter', label: text.sheets.rules, action: { open: (later) => rulesPrompt(later, 0) }, main: true },
      tonightChoice(scene, '/'),
      { key: 'L', label: text.keys.back, action: { back: 'all' }, hidden: true },
    ],
  };
}

export const GUIDE_PAGES = 3;

/** The beginner's guide. The ladder and the full rules follow it. */
export function guidePrompt(scene: Scene, page = 0): Prompt {
  const { guide, sheets } = scene.text;
  const next = (later: Scene): Prompt => (page + 1 < GUIDE_PAGES ? guidePrompt(later, page + 1) : ladderPrompt(later));
  return {
    title: guide.title,
    lasting: true,
    sheet: { kind: 'guide', page },
    givesWay: true,
    choices: [{ key: 'Enter', label: sheets.nextPage, action: { open: next }, main: true }, tonightChoice(scene, '/')],
  };
}

export const REVIEWED_ON_PAGE = 6;

function reviewPrompt({ view, text }: Scene, page = 0): Prompt {
  const more = view.players.length > (page + 1) * REVIEWED_ON_PAGE;
  const next: Choice = more
    ? { key: 'Enter', label: text.sheets.nextPage, action: { open: (now) => reviewPrompt(now, page + 1) }, main: true }
    : { key: 'Enter', label: text.keys.backToGame, action: { back: 'all' }, main: true };
  return { title: text.practice.review, sheet: { kind: 'review', page }, givesWay: true, choices: [next] };
}

/** After a game. It is offered only where single throws are likely to have been entered. */
export function reviewChoice({ view, mode, device, text }: Scene, key: string): Choice[] {
  const hidden = mode === 'hands' && !device && !isPractice(view);
  return view.phase === 'over' ? [{ key, label: text.practice.review, action: { open: reviewPrompt }, hidden }] : [];
}
