import type { Seat } from '../../engine/command';
import { FACES, type Face } from '../../engine/dice';
import type { PlayerView, TableView } from '../../engine/view';
import type { Action, Choice, Prompt, Scene } from './prompt';

/** As shown and typed: two digits once there are ten, so that no number begins another. */
export function numberKey(number: number, highest: number): string {
  return String(number).padStart(String(highest).length, '0');
}

export function dieChoices({ text }: Scene, action: (face: Face) => Action): Choice[] {
  return FACES.map((die) => ({
    key: String(die),
    label: text.keys.die(die),
    group: text.keys.dice,
    die,
    action: action(die),
  }));
}

/** A choice for each player. Those not `offered` still answer to their number, so that the refusal can say why. */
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

/** Confirmed by `+`, which never opens one of these, so a doubled key can't. */
export function confirm(title: string, detail: string, label: string, action: Action): Action {
  return { open: (): Prompt => ({ title, detail, choices: [{ key: '+', label, action, main: true }] }) };
}
