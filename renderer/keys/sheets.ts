import type { Scene } from '../link/scene';
import type { Action, Prompt } from './prompt';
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
