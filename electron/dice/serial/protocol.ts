import { FACES, type Faces } from '../../../engine/types';

/** What one line says. `docs/serial-protocol.md` lists the forms. */
export type Meaning =
  /** `once`: Knobel's ROLL line, sent once per throw. `bare`: only digits, possibly the end of a cut-off line. */
  | { readonly kind: 'dice'; readonly dice: Faces; readonly form: 'once' | 'labelled' | 'bare' }
  /** The lines up to `end-of-die` are about this die. */
  | { readonly kind: 'die-name'; readonly name: string }
  | { readonly kind: (typeof WORDS)[number][0] | 'misread' | 'other' };

const NUMBERS = String.raw`([-+\d][-+.\d\s,;]*)`;
/** A bridge's prefix ends in a bracket or an emoji, so that `NOT STABLE: 3` doesn't match. */
const BRIDGE = String.raw`(?:.*[\]\p{Extended_Pictographic}]\uFE0F?\s*)?`;

function whole(pattern: string): RegExp {
  return new RegExp(`^(?:${pattern})$`, 'iu');
}

const READINGS = [
  ['once', whole(String.raw`ROLL\s+${NUMBERS}`)],
  ['bare', whole(NUMBERS)],
  ['labelled', whole(String.raw`(?:\p{Extended_Pictographic}\uFE0F?\s*)?(?:DICE|RESULT)\s*:\s*${NUMBERS}`)],
  ['labelled', whole(String.raw`${BRIDGE}STABLE\s*:\s*(\d+)(?:\s*\(xyz:[-\d\s,]*\))?`)],
  ['labelled', whole(String.raw`${BRIDGE}Roll state:\s*ON_FACE\s+value:\s*(\d+)`)],
  ['labelled', whole(String.raw`\{\s*"dice"\s*:\s*\[\s*${NUMBERS}\]\s*\}`)],
] as const;

const WORDS = [
  ['cocked', whole('COCKED')],
  ['alive', whole('PING')],
  ['hello', whole(String.raw`KNOBEL\s+\d+(?:\s.*)?`)],
  ['boot', whole(String.raw`(?:rst:0x|ets .*rst cause).*`)],
  ['shaking', whole(String.raw`STATUS\s*:\s*SHAKING`)],
  ['settled', whole(String.raw`STATUS\s*:\s*THROWN`)],
  ['motion', whole(String.raw`${BRIDGE}(?:Roll state:\s*ROLLING\b.*|ROLLING\.*)`)],
  ['handling', whole(String.raw`${BRIDGE}Roll state:\s*HANDLING\b.*`)],
  // A GoDice bridge prints STABLE for a die that is tilted, or was only moved. Its first byte tells which.
  ['crooked', whole(String.raw`${BRIDGE}Roll state:\s*CROOKED\b.*|.*GoDice \[54 53 .*`)],
  ['placed', whole(String.raw`.*GoDice \[(?:46|4D) 53 .*`)],
  ['end-of-die', whole('<<<<')],
] as const;

const DIE_NAME = whole(String.raw`>>>>\s*(\S.*)`);

function facesOf(numbers: string): Faces | null {
  const fields = numbers.trim().split(/\s*[,;]\s*|\s+/);
  const faces = fields.flatMap((field) => FACES.filter((face) => String(face) === field));
  return faces.length === fields.length && faces.length <= 3 ? faces : null;
}

/** Recognises a line only if all of it matches a known form. */
export function meaningOf(line: string): Meaning {
  const text = line.trim();
  const name = DIE_NAME.exec(text)?.[1];
  if (name !== undefined) return { kind: 'die-name', name };
  const word = WORDS.find(([, pattern]) => pattern.test(text))?.[0];
  if (word) return { kind: word };
  for (const [form, pattern] of READINGS) {
    const numbers = pattern.exec(text)?.[1];
    if (numbers === undefined) continue;
    const dice = facesOf(numbers);
    // Stray numbers are common in start-up chatter, so only those that claim to be dice count as misread.
    return dice ? { kind: 'dice', dice, form } : { kind: form === 'bare' ? 'other' : 'misread' };
  }
  return { kind: 'other' };
}
