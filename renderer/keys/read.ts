import type { Scene } from '../link/scene';
import { isLetter } from './key';
import type { Action, Prompt } from './prompt';

export interface Stroke {
  readonly key: string;
  /** The same key was pressed just before. */
  readonly doubled: boolean;
  /** Pressed so soon after the previous key that an Enter may be just habit. */
  readonly swift?: boolean;
  /** Swift, and the same key as the one before. */
  readonly again?: boolean;
  /** Pressed after a pause in which the operator may have been called away. */
  readonly late?: boolean;
}

export interface Lead {
  /** The first digit of a two-digit number. */
  readonly prefix: string;
  /** The prompt is a menu, which any wrong key closes. */
  readonly inMenu: boolean;
}

/** An action, the first digit of a number (empty to ignore the key), or `gives-way` to close the prompt first. */
export type KeyReading = { readonly action: Action } | { readonly prefix: string } | 'gives-way';

const NOTHING: KeyReading = { prefix: '' };

export function readKey(
  { key, doubled, again, late }: Stroke,
  { prefix, inMenu }: Lead,
  prompt: Prompt,
  { text }: Scene,
): KeyReading {
  const refuse = (reason: string): KeyReading => ({ action: { refuse: reason } });
  if (prefix && key === '.') return NOTHING;
  // Without this, a key after a half-typed seat number would act as if no seat had been typed.
  if (['Enter', '+', '/'].includes(key) && prompt.expires && prefix) return refuse(text.keys.seatFirst);

  const typed = /^\d$/.test(key) ? prefix + key : prefix === '0' && key === 'Enter' ? '0 Enter' : key;
  const begun = prompt.choices.some((choice) => choice.key.length > typed.length && choice.key.startsWith(typed));
  const choice = prompt.choices.find((each) => each.key === typed || (!begun && each.key === `0${typed}`));
  const action = (again && choice?.again) || (late && choice?.late) || choice?.action;
  if (action) return doubled && 'guarded' in action && action.guarded ? refuse(text.keys.doubled) : { action };
  if (prompt.otherwise) return { action: prompt.otherwise };
  if (prompt.givesWay) return 'gives-way';
  if (inMenu && !begun) return refuse(text.keys.notInMenu(typed));
  if (key === 'Enter' && !prompt.question) return NOTHING;
  // Refuse letters typed before the field opened: their case is lost, and the next Enter would pick "Player N".
  if (isLetter(typed)) return prompt.field ? refuse(text.keys.nameTooSoon) : NOTHING;
  return begun ? { prefix: typed } : refuse(prompt.question ? text.keys.answerFirst : text.keys.notNow(typed));
}
