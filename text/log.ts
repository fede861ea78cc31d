import type { Command } from '../engine/command';
import { digits } from '../engine/dice';
import type { LoggedRound } from '../engine/log';
import type { Switches } from '../engine/switches';
import type { Text } from '.';
import { isolate } from './isolate';
import { nameAt, namePayment } from './payment';
import { capital } from './vocabulary';

/** Entries that the hands of a settled round already tell. */
const TOLD: readonly Command['type'][] = ['hand', 'throw', 'turn', 'stand', 'cover', 'result'];
/** Entries that matter less than the hands, where there is no room for all. */
const SEATING: readonly Command['type'][] = ['join', 'rename', 'move', 'danger-mouse'];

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
    if (settled && !mark && TOLD.includes(command.type)) continue;
    const told = capital(text.entry({ command, name: name && isolate(name) }));
    if (mark) others.push(`${told} (${text.corrections.marks[mark]})`);
    else (SEATING.includes(command.type) ? seating : others).push(told);
  }
  // The lowest hand comes first, since a long line loses its end and the outcome already names the best.
  return [...others, ...hands.reverse(), ...seating].join(' · ');
}
