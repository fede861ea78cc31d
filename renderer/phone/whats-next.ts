import type { TournamentView } from '../../engine/tournament/view';
import type { Text } from '../../text';

/** Where an entrant sits in the latest round, if he does, and what he should do or wait for. */
export function whatsNext(
  view: TournamentView,
  id: string,
  { guest, event }: Text,
): { table: number | null; next: string } {
  const { stage, rounds, plan, ties, entrants, schedule } = view;
  const round = rounds.at(-1);
  const heat = round?.heats.find(({ seats }) => seats.some((seat) => seat.id === id));
  const table = heat?.table ?? null;
  if (entrants.find((each) => each.id === id)?.left !== null) return { table: null, next: guest.withdrawn };
  if (stage === 'finished' || stage === 'closed') return { table: null, next: guest.over };
  if (!round) return { table, next: guest.waitForDraw(1) };
  if (!heat) return { table, next: plan.format === 'knock-out' ? guest.out : guest.waitForDraw(round.number + 1) };
  if (!round.started) return { table, next: guest.goTo(heat.table, event.round(round.number, round.final)) };
  if (!heat.done) return { table, next: guest.playing(heat.played + 1, heat.due) };
  if (ties.some(({ among }) => among.some((each) => each.id === id))) return { table, next: guest.rollOff };
  if (round.number >= schedule.length) return { table, next: guest.prizes };
  if (plan.format === 'rounds') return { table, next: guest.waitForDraw(round.number + 1) };
  return { table, next: heat.seats.some((seat) => seat.id === id && seat.through) ? guest.through : guest.out };
}
