import type { LiveStandings } from '../../engine/tournament/provisional';
import type { TournamentView } from '../../engine/tournament/view';

/** The answer to `GET /api/tournament`. Scripts rely on it, so it names its fields and doesn't follow the pages' view. */
export function publicTournament(view: TournamentView, { provisional, standings }: LiveStandings): object {
  const round = view.rounds.at(-1);
  return {
    name: view.plan.title,
    stage: view.stage,
    round: round?.number ?? 0,
    provisional,
    standings: standings.map(({ place, name, team, lost, legs, received }) => ({
      place,
      name,
      team,
      lost,
      legs,
      received,
    })),
    teams: view.teams.map(({ place, id, lost, legs, received }) => ({ place, name: id, lost, legs, received })),
    tables: (round?.heats ?? []).map(({ table, seats, done }) => ({
      table,
      players: seats.map(({ name }) => name),
      done,
    })),
  };
}
