type Keystroke = Pick<KeyboardEvent, 'code' | 'key' | 'shiftKey' | 'ctrlKey' | 'altKey' | 'metaKey'>;

/** By position, since Num Lock and the layout change what these keys call themselves. */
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
  // A French keyboard has its digits under Shift, and shouldn't need it here.
  const digit = (shiftKey ? /^Numpad(\d)$/ : /^(?:Numpad|Digit)(\d)$/).exec(code)?.[1];
  return digit ?? NUMBER_PAD[code] ?? MAIN_KEYS[key] ?? (/^[\d.\p{L}-]$/u.test(key) ? key.toUpperCase() : null);
}

export function isLetter(key: string): boolean {
  return /^\p{L}{1,2}$/u.test(key);
}
