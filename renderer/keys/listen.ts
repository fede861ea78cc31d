import { isLetter, keyOf } from './key';
import type { Pad } from './pad.svelte';

const TAKES_LETTERS = '[data-takes-letters]';

function isTextField(target: EventTarget | null): boolean {
  return target instanceof Element && target.matches('textarea, select, input:not([type=radio], [type=checkbox])');
}

/** A form's own buttons and boxes answer to Enter as they do anywhere. */
function isInForm(target: EventTarget | null): boolean {
  return target instanceof Element && target.closest('form, [data-form]') !== null;
}

/** The field that letters should go to, where one is on show. It is not focused sooner, so the pad keeps working. */
function fieldForLetters(): HTMLElement | null {
  return Array.from(document.querySelectorAll<HTMLElement>(TAKES_LETTERS)).at(-1) ?? null;
}

export function listenForKeys(pad: Pick<Pad, 'press' | 'busy'>): void {
  window.addEventListener('keydown', (event) => {
    const key = keyOf(event);
    const { target } = event;
    // A field whose name is on its way to the host is about to close, and would take the next keys with it.
    const closing = pad.busy && target instanceof Element && target.matches(TAKES_LETTERS);
    if (key === null || (isTextField(target) && !closing) || (key === 'Enter' && isInForm(target))) return;
    const field = isLetter(key) && !closing ? fieldForLetters() : null;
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
