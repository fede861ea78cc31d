import type { RulesetName } from '../../engine/types';
import { atThePc, type Scene } from '../link/scene';
import { ask, type Action, type Choice } from './prompt';

export const WORDINGS = ['traditional', 'clean'] as const;

/** Whether these rules contain swearing and the venue has not chosen a wording yet. */
export function wordingIsOpen(scene: Scene, rules: RulesetName): boolean {
  const { venue, text } = scene;
  return atThePc(scene) && venue.preferences.wording === null && text.under({ rules }).words.clean !== undefined;
}

/** On keys 7 to 9, so that typing the number of players twice doesn't pick a wording. */
export function wordingChoices({ text }: Scene, next: Action): Choice[] {
  return WORDINGS.map((wording, at) => ({
    key: String(at + 7),
    label: text.settings.wordings[wording],
    action: ask('setPreferences', { wording }, () => next),
  }));
}

/** Runs `next`, first asking for the wording if the rules contain swearing and none is chosen. */
export function afterWording(scene: Scene, rules: RulesetName, next: Action): Action {
  const { askWording: title, wordingAbout: detail } = scene.text.settings;
  return wordingIsOpen(scene, rules) ? { open: () => ({ title, detail, choices: wordingChoices(scene, next) }) } : next;
}
