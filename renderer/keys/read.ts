import type { Scene } from '../link/scene';
import { isLetter } from './key';
import type { Action, Prompt } from './prompt';

export interface Stroke {
  readonly key: string;
  /** The same key came just before. */
  readonly doubled: boolean;
  /** It came so soon after the key before that, if it is Enter, it may be a habit. */
  readonly swift?: boolean;
}

/** What came before a key, in the same prompt. */
export interface Lead {
  /** The first digit of a two-digit number. */
  readonly prefix: string;
  /** The prompt is a menu, which any wrong key closes. */
  readonly inMenu: boolean;
}

/** What a key means: an action, the start of a two-digit number, nothing, or that the prompt gives way to it. */
export type KeyReading = { readonly action: Action } | { readonly prefix: string } | 'gives-way';

const NOTHING: KeyReading = { prefix: '' };

export function readKey(
  { key, doubled }: Stroke,
  { prefix, inMenu }: Lead,
  prompt: Prompt,
  { text }: Scene,
): KeyReading {
  const refuse = (reason: string): KeyReading => ({ action: { refuse: reason } });
  if (prefix && key === '.') return NOTHING;
  // In a quick entry, Enter after a mistyped seat would act for the player at the cup instead.
  if (key === 'Enter' && prompt.expires && prefix) return refuse(text.keys.seatFirst);

  const typed = /^\d$/.test(key) ? prefix + key : prefix === '0' && key === 'Enter' ? '0 Enter' : key;
  const begun = prompt.choices.some((choice) => choice.key.length > typed.length && choice.key.startsWith(typed));
  const { action } =
    prompt.choices.find((choice) => choice.key === typed || (!begun && choice.key === `0${typed}`)) ?? {};
  if (action) return doubled && 'send' in action && action.guarded ? refuse(text.keys.doubled) : { action };
  if (prompt.givesWay) return 'gives-way';
  if (inMenu && !begun) return refuse(text.keys.notInMenu(typed));
  if (key === 'Enter' && !prompt.question) return NOTHING;
  // A letter that was typed ahead of its field has lost its case, and the Enter after it would pick a stand-in.
  if (isLetter(typed)) return prompt.field ? refuse(text.keys.nameTooSoon) : NOTHING;
  return begun ? { prefix: typed } : refuse(prompt.question ? text.keys.answerFirst : text.keys.notNow(typed));
}
