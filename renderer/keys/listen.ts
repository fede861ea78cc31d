import { isLetter, keyOf } from './key';
import type { Pad } from './pad.svelte';

function isTextField(target: EventTarget | null): boolean {
  return target instanceof Element && target.matches('textarea, select, input:not([type=radio]):not([type=checkbox])');
}

/** Inside a form, Enter keeps its normal browser behaviour. */
function isInForm(target: EventTarget | null): boolean {
  return target instanceof Element && target.closest('form, [data-form]') !== null;
}

function isPadsField(target: EventTarget | null): boolean {
  return target instanceof Element && target.matches('[data-pad-field]');
}

/** The visible field that takes letters. It is focused only when a letter is typed, so the pad keeps working. */
function fieldForLetters(): HTMLElement | null {
  return Array.from(document.querySelectorAll<HTMLElement>('[data-takes-letters]')).at(-1) ?? null;
}

export function listenForKeys(pad: Pick<Pad, 'press' | 'busy'>): void {
  window.addEventListener('keydown', (event) => {
    const key = keyOf(event);
    if (key === null) return;
    // While a name is being sent, its field is about to close, so pass keys to the pad or they would be lost.
    const typedAhead = pad.busy && isPadsField(event.target) && !isLetter(key);
    if (!typedAhead && (isTextField(event.target) || (key === 'Enter' && isInForm(event.target)))) return;
    const field = isLetter(key) ? fieldForLetters() : null;
    if (field) {
      field.focus();
      return;
    }
    // This also keeps Enter from pressing whichever button has the focus.
    event.preventDefault();
    if (!event.repeat) pad.press(key, event.timeStamp);
  });

  window.addEventListener('paste', (event) => {
    if (!isTextField(event.target)) fieldForLetters()?.focus();
  });
}
