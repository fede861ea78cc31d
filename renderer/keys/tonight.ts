import { DEBTS } from '../../engine/records/tonight';
import { atThePc, type Scene } from '../link/scene';
import { paged } from './choices';
import { ask, type Action, type Choice, type Prompt } from './prompt';

export function isBetweenGames({ view }: Scene): boolean {
  return view.phase === 'idle' || view.phase === 'over';
}

function settleChoice(scene: Scene): Choice {
  const { tonight } = scene.text;
  const action = ask('tonight', {}, ({ rows }): Action => {
    const debts = rows.flatMap(({ id, name, ...row }) =>
      DEBTS.filter((debt) => row[debt].owed > 0).map((debt) => ({
        label: tonight.debts[debt].hasPaid(name),
        action: ask('settle', { id, debt }, () => ({ open: tonightPrompt, instead: 'all' })),
      })),
    );
    return debts.length > 0 ? { open: () => paged(scene, tonight.whichDebt, debts) } : { refuse: tonight.noDebts };
  });
  return { key: '+', label: tonight.settle, action };
}

function recordPrompt(scene: Scene, kind: 'tonight' | 'hall', title: string, onward: Omit<Choice, 'key'>): Prompt {
  return {
    title,
    sheet: { kind, page: 0 },
    lasting: true,
    // Not during a game: a whole round typed blind on the ladder lands here, and must not be scored as a hand.
    givesWay: isBetweenGames(scene),
    keepsOpen: true,
    choices: [
      { ...onward, key: 'Enter', main: true },
      ...(atThePc(scene) ? [settleChoice(scene)] : []),
      { key: 'T', label: scene.text.keys.back, action: { back: 'all' }, hidden: true },
    ],
  };
}

function hallPrompt(scene: Scene): Prompt {
  const { tonight, keys } = scene.text;
  return recordPrompt(scene, 'hall', tonight.hall, { label: keys.backToGame, action: { back: 'all' } });
}

function tonightPrompt(scene: Scene): Prompt {
  const { tonight } = scene.text;
  return recordPrompt(scene, 'tonight', tonight.title, { label: tonight.hall, action: { open: hallPrompt } });
}

export function tonightChoice({ text }: Scene, key: string): Choice {
  return { key, label: text.tonight.title, action: { open: tonightPrompt } };
}
