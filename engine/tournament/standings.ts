import { foldName } from '../names';
import { missedGame, standingsIn } from './heat';
import { byMeasures, tiersOf, total, withoutDiceOf, type Tiers } from './ranking';
import { goneBy, startedRounds, type Id, type Measures, type Tally, type Tournament } from './tournament';

export interface Standing extends Tally {
  /** In a knock-out: the last round that he played, whose measures these are, and whether he has got beyond it. */
  readonly round: number | null;
  readonly through: boolean;
}

/** Its id is its name. Its measures are for each head, so that a small team has no advantage. */
export interface TeamStanding extends Tally {
  readonly members: number;
}

const NOTHING = total([]);

function inKnockOut(tournament: Tournament): Standing[] {
  const last = new Map<Id, Standing>();
  startedRounds(tournament).forEach((_, at) => {
    for (const { tallies, through } of standingsIn(tournament, at + 1)) {
      for (const tally of tallies) last.set(tally.id, { ...tally, round: at + 1, through: through.includes(tally.id) });
    }
  });
  return tournament.entrants.map(({ id }) => last.get(id) ?? { id, ...NOTHING, round: null, through: false });
}

function overRounds(tournament: Tournament): Standing[] {
  const rounds = startedRounds(tournament).map(({ games }, at) => ({
    played: new Map(standingsIn(tournament, at + 1).flatMap(({ tallies }) => tallies.map((each) => [each.id, each]))),
    missed: total(Array.from({ length: games }, () => missedGame(tournament.plan))),
  }));
  return tournament.entrants.map(({ id }) => ({
    id,
    ...total(rounds.map(({ played, missed }) => played.get(id) ?? missed)),
    round: null,
    through: false,
  }));
}

/** Every entrant, unranked. */
export function standingsOf(tournament: Tournament): Standing[] {
  return tournament.plan.format === 'knock-out' ? inKnockOut(tournament) : overRounds(tournament);
}

function byProgress(a: Standing, b: Standing): number {
  return (b.round ?? 0) - (a.round ?? 0) || Number(b.through) - Number(a.through) || byMeasures(a, b);
}

/** Those who have withdrawn have no place. */
export function playerTiers(tournament: Tournament): Tiers<Standing> {
  const gone = goneBy(tournament, Infinity);
  const rows = standingsOf(tournament).filter(({ id }) => !gone.has(id));
  return tiersOf(rows, byProgress, withoutDiceOf(gone, tournament.rounds.at(-1)?.rollOffs ?? []));
}

/** Only fixed rounds rank teams: in a knock-out their members play different numbers of games. */
export function teamTiers(tournament: Tournament): Tiers<TeamStanding> {
  if (tournament.plan.format !== 'rounds') return [];
  const measures = new Map(overRounds(tournament).map((row) => [row.id, row]));
  const teams = new Map<string, { name: string; members: Measures[] }>();
  for (const { id, team, left } of tournament.entrants) {
    if (team === null || left !== null) continue;
    const known = teams.get(foldName(team)) ?? { name: team, members: [] };
    known.members.push(measures.get(id) ?? NOTHING);
    teams.set(foldName(team), known);
  }
  const rows = [...teams.values()].map(({ name, members }) => {
    const [{ lost, legs, received }, heads] = [total(members), members.length];
    return { id: name, members: heads, lost: lost / heads, legs: legs / heads, received: received / heads };
  });
  return tiersOf(rows, byMeasures, tournament.rounds.at(-1)?.rollOffs ?? []);
}
