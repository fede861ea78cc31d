import { FACES, type Face, type Dice, type Roll, type Seat } from '../../engine/types';
import type { PlayerView, TableView } from '../../engine/view';
import { playerAtCup } from '../../engine/view-at-cup';
import type { Scene } from '../link/scene';
import type { Action, Choice, Prompt } from './prompt';

/** Pads to two digits from ten choices up, so that no key is a prefix of another. */
export function numberKey(number: number, highest: number): string {
  return String(number).padStart(String(highest).length, '0');
}

export function dieChoices({ text }: Scene, action: (face: Face) => Action, group = text.keys.dice): Choice[] {
  return FACES.map((die) => ({
    key: String(die),
    label: text.keys.die(die),
    group,
    die,
    action: action(die),
  }));
}

/** On-screen dice are thrown with the 5 key, which has a bump and can be found by touch. */
export function rollChoice({ view, text }: Scene, keeping: Omit<Roll, 'type'> = {}): Choice {
  const label = playerAtCup(view)?.turn?.state === 'covered' ? text.keys.lift : text.keys.roll;
  return { key: '5', label, action: { send: { type: 'roll', ...keeping } }, main: true };
}

/** A choice per player. Seats not `offered` are hidden but still work, so that the refusal can explain why. */
export function seatChoices(
  { players }: TableView,
  action: (seat: Seat, player: PlayerView) => Action,
  offered?: readonly Seat[],
): Choice[] {
  return players.map((player, at) => ({
    key: numberKey(at + 1, players.length),
    label: player.name,
    action: action(at + 1, player),
    hidden: offered && !offered.includes(at + 1),
  }));
}

export function numbered(options: readonly Omit<Choice, 'key'>[]): Choice[] {
  return options.map((option, at) => ({ ...option, key: numberKey(at + 1, options.length) }));
}

export function askBuilt({ text: { keys } }: Scene, dice: Dice, built: Action, atOnce: Action): Action {
  const choices = [
    { key: '+', label: keys.built, action: built },
    { key: 'Enter', label: keys.atOnce, action: atOnce, main: true },
  ];
  return { open: (): Prompt => ({ title: keys.askBuilt, dice, question: true, choices }) };
}

export const PER_PAGE = 9;

export function paged(scene: Scene, title: string, options: readonly Omit<Choice, 'key'>[]): Prompt {
  const rest = options.slice(PER_PAGE);
  const more: Choice = { key: 'Enter', label: scene.text.keys.more, action: { open: () => paged(scene, title, rest) } };
  return { title, choices: [...numbered(options.slice(0, PER_PAGE)), ...(rest.length > 0 ? [more] : [])] };
}

/** Confirmed with `+`, which never opens a confirmation, so a double key press can't confirm by accident. */
export function confirm(title: string, detail: string, label: string, action: Action): Action {
  return { open: (): Prompt => ({ title, detail, expires: true, choices: [{ key: '+', label, action, main: true }] }) };
}
