import { keptLosers } from '../../../engine/tournament/amend';
import type { HeatStanding } from '../../../engine/tournament/heat';
import { awaitsPrizes, stageOf } from '../../../engine/tournament/progress';
import { startedRounds, type Heat, type Tournament } from '../../../engine/tournament/tournament';
import type { HeatSummary, TournamentSummary } from '../../../protocol/tournament';

function endedBy({ games, slip, stopped }: Heat): HeatSummary['endedBy'] {
  if (!slip) return stopped ? 'time' : undefined;
  const losers = games.map(({ tallies }) => tallies.find(({ lost }) => lost > 0)?.id ?? null);
  return keptLosers(losers, slip).at(-1) === false ? 'correction' : 'slip';
}

export function summaryOfTournament(tournament: Tournament, live: readonly HeatStanding[]): TournamentSummary {
  const started = startedRounds(tournament);
  return {
    title: tournament.plan.title,
    stage: stageOf(tournament),
    awaitsPrizes: awaitsPrizes(tournament),
    round: started.length,
    final: tournament.plan.format === 'knock-out' && started.at(-1)?.through === null,
    timeCalled: started.at(-1)?.timeCalled ?? false,
    heats: live.map(({ heat, done }) => ({ played: heat.games.length, due: heat.due, done, endedBy: endedBy(heat) })),
  };
}
