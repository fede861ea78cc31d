import { FACES, type Faces } from '../../engine/dice';

/** What one line says. `docs/dice.md` lists the forms. */
export type Meaning =
  /** `once`: our own ROLL, which is sent once a throw. `bare`: only digits, as the tail of a longer line would be. */
  | { readonly kind: 'dice'; readonly dice: Faces; readonly form: 'once' | 'labelled' | 'bare' }
  | { readonly kind: 'cocked' | 'alive' | 'hello' | 'boot' | 'shaking' | 'settled' | 'motion' | 'misread' | 'other' };

const NUMBERS = String.raw`([-+\d][-+.\d\s,;]*)`;

function whole(pattern: string): RegExp {
  return new RegExp(`^${pattern}$`, 'iu');
}

const READINGS = [
  ['once', whole(String.raw`ROLL\s+${NUMBERS}`)],
  ['bare', whole(NUMBERS)],
  ['labelled', whole(String.raw`(?:\p{Extended_Pictographic}\uFE0F?\s*)?(?:DICE|RESULT)\s*:\s*${NUMBERS}`)],
  ['labelled', whole(String.raw`(?:\p{Extended_Pictographic}\uFE0F?\s*)?STABLE\s*:\s*(\d+)(?:\s*\(xyz:[-\d\s,]*\))?`)],
  ['labelled', whole(String.raw`Roll state:\s*ON_FACE\s+value:\s*(\d+)`)],
  ['labelled', whole(String.raw`\{\s*"dice"\s*:\s*\[\s*${NUMBERS}\]\s*\}`)],
] as const;

const WORDS = [
  ['cocked', whole('COCKED')],
  ['alive', whole('PING')],
  ['hello', whole(String.raw`KNOBEL\s+\d+(?:\s.*)?`)],
  ['boot', whole(String.raw`(?:rst:0x|ets .*rst cause).*`)],
  ['shaking', whole(String.raw`STATUS\s*:\s*SHAKING`)],
  ['settled', whole(String.raw`STATUS\s*:\s*THROWN`)],
  ['motion', whole(String.raw`Roll state:\s*(?:ROLLING|HANDLING)\b.*`)],
] as const;

/** One to three faces, or nothing. */
function facesOf(numbers: string): Faces | null {
  const fields = numbers.trim().split(/\s*[,;]\s*|\s+/);
  const faces = fields.flatMap((field) => FACES.filter((face) => String(face) === field));
  return faces.length === fields.length && faces.length <= 3 ? faces : null;
}

/** Only a line that has a known form from end to end means anything. */
export function meaningOf(line: string): Meaning {
  const text = line.trim();
  for (const [form, pattern] of READINGS) {
    const numbers = pattern.exec(text)?.[1];
    if (numbers === undefined) continue;
    const dice = facesOf(numbers);
    // Stray numbers are common in start-up chatter, so only those that claim to be dice count as misread.
    return dice ? { kind: 'dice', dice, form } : { kind: form === 'bare' ? 'other' : 'misread' };
  }
  return { kind: WORDS.find(([, pattern]) => pattern.test(text))?.[0] ?? 'other' };
}
