type Keystroke = Pick<KeyboardEvent, 'code' | 'key' | 'shiftKey' | 'ctrlKey' | 'altKey' | 'metaKey'>;

/** Matched by key code, since Num Lock and the keyboard layout change `event.key`. */
const NUMBER_PAD: Readonly<Record<string, string>> = {
  NumpadDivide: '/',
  NumpadMultiply: '*',
  NumpadSubtract: '-',
  NumpadAdd: '+',
  NumpadEnter: 'Enter',
  NumpadDecimal: '.',
  NumpadComma: '.',
};

const MAIN_KEYS: Readonly<Record<string, string>> = { Enter: 'Enter', Backspace: '.', Escape: '.', ',': '.', '=': '+' };

/** The pad's name for a keystroke: a digit, one of `/ * - + .`, `Enter`, or a capital letter. Null for any other. */
export function keyOf({ code, key, shiftKey, ctrlKey, altKey, metaKey }: Keystroke): string | null {
  if (ctrlKey || altKey || metaKey) return null;
  if (key === '*' || key === '/' || key === '+') return key;
  // Match digits by key code, so that a French keyboard doesn't need Shift.
  const digit = (shiftKey ? /^Numpad(\d)$/ : /^(?:Numpad|Digit)(\d)$/).exec(code)?.[1];
  return digit ?? NUMBER_PAD[code] ?? MAIN_KEYS[key] ?? (/^[\d.\p{L}-]$/u.test(key) ? key.toUpperCase() : null);
}

export function isLetter(key: string): boolean {
  return /^\p{L}{1,2}$/u.test(key);
}
