import type { Scene } from '../link/scene';
import type { Choice } from './prompt';

/** A telephone's keys. Pressing one again goes on to its next letter. */
const LETTERS = [' ', '-’.1', 'abcä2', 'def3', 'ghi4', 'jkl5', 'mnoö6', 'pqrsß7', 'tuvü8', 'wxyz9'];

function withLetter(name: string, letter: string): string {
  return name + (/(^|[ -])$/.test(name) && letter !== 'ß' ? letter.toUpperCase() : letter);
}

function letterChoice({ name, text }: Scene, letters: string, digit: number): Choice {
  const last = name ? letters.indexOf(name.slice(-1).toLowerCase()) : -1;
  const next = letters.charAt((last + 1) % letters.length);
  return {
    key: String(digit),
    label: letters.replace(/[äöüß\d]/g, '').trim() || text.keys.space,
    digit: true,
    action: { name: withLetter(name, letters.charAt(0)) },
    again: { name: withLetter(last < 0 ? name : name.slice(0, -1), next) },
  };
}

/** Types a name on the number pad. A pause or `/` comes between two letters of one key. */
export function spellingChoices(scene: Scene): Choice[] {
  const { name, text } = scene;
  const [space, ...letters] = LETTERS.map((each, digit) => letterChoice(scene, each, digit));
  const rubOut: Choice = {
    key: '.',
    label: text.keys.rubOut,
    action: { name: Array.from(name).slice(0, -1).join('') },
    always: true,
  };
  return [
    ...letters,
    ...(space ? [space] : []),
    { key: '/', label: text.keys.nextLetter, action: { name } },
    ...(name ? [rubOut] : []),
  ];
}
