import { traitsOf } from '../engine/command';
import { digits } from '../engine/dice';
import type { LoggedRound } from '../engine/log';
import type { Switches } from '../engine/types';
import type { Text } from '.';
import { isolate } from './isolate';
import { nameAt, namePayment } from './payment';
import { capital } from './vocabulary';

/** Empty for a leg or a game that was entered by itself, which stands for rounds that nobody counted. */
export function roundTitle({ number, settled }: LoggedRound, text: Text): string {
  const rule = settled?.payment.rule;
  return rule === 'leg' || rule === 'game' ? '' : text.corrections.round(number);
}

export function roundOutcome({ number, settled }: LoggedRound, switches: Switches, text: Text): string {
  if (!settled) return number === 0 ? '' : text.corrections.inProgress;
  const { payment } = settled;
  const players = settled.players.map(({ name }) => ({ name: isolate(name) }));
  return text.story.settled(namePayment({ players, switches, stage: payment.stage }, payment));
}

export function roundDetails({ entries, settled }: LoggedRound, text: Text): string {
  const hands =
    settled?.payment.hands.map(({ seat, dice }) => `${isolate(nameAt(settled, seat) ?? '')}: ${digits(dice)}`) ?? [];
  const others: string[] = [];
  const seating: string[] = [];
  for (const { command, name, mark } of entries) {
    const { log } = traitsOf(command);
    if (settled && !mark && log === 'hands') continue;
    const told = capital(text.entry({ command, name: name && isolate(name) }));
    if (mark) others.push(`${told} (${text.corrections.marks[mark]})`);
    else (log === 'last' ? seating : others).push(told);
  }
  // The lowest hand comes first, since long lines are truncated and the outcome already names the best.
  return [...others, ...hands.reverse(), ...seating].join(' · ');
}
