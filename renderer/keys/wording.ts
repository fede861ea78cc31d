import type { RulesetName } from '../../engine/types';
import { atThePc, type Scene } from '../link/scene';
import { ask, type Action, type Choice } from './prompt';

export const WORDINGS = ['traditional', 'clean'] as const;

/** Whether these rules swear, and the venue has yet to say if it minds. */
export function wordingIsOpen(scene: Scene, rules: RulesetName): boolean {
  const { venue, text } = scene;
  return atThePc(scene) && venue.preferences.wording === null && text.under({ rules }).words.clean !== undefined;
}

/** On the top row, so that a doubled digit of the number of players answers nothing. */
export function wordingChoices({ text }: Scene, next: Action): Choice[] {
  return WORDINGS.map((wording, at) => ({
    key: String(at + 7),
    label: text.settings.wordings[wording],
    action: ask('setPreferences', { wording }, () => next),
  }));
}

/** `next`, but the first game that swears asks about that beforehand. */
export function afterWording(scene: Scene, rules: RulesetName, next: Action): Action {
  const { askWording: title, wordingAbout: detail } = scene.text.settings;
  return wordingIsOpen(scene, rules) ? { open: () => ({ title, detail, choices: wordingChoices(scene, next) }) } : next;
}
