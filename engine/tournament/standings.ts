import { foldName } from '../names';
import { ownTally, tookPart, withMissed } from './charges';
import { goingOn, standingsIn } from './heat';
import { byMeasures, tiersOf, total, withoutDiceOf, type Tiers } from './ranking';
import { goneBy, startedRounds, type Id, type Measures, type Tally, type Tournament } from './tournament';

export interface Standing extends Tally {
  /** In a knock-out: the player's last round, which the measures are for, and whether he advanced from it. */
  readonly round: number | null;
  readonly through: boolean;
}

/** `id` is the team's name. Measures are averages per member, so that a small team has no advantage. */
export interface TeamStanding extends Tally {
  readonly members: number;
}

const NOTHING = total([]);

function inKnockOut(tournament: Tournament): Standing[] {
  const last = new Map<Id, Standing>();
  startedRounds(tournament).forEach((_, at) => {
    for (const standing of standingsIn(tournament, at + 1)) {
      const through = tournament.format === 1 ? standing.through : goingOn(tournament, at + 1, standing);
      for (const tally of standing.tallies)
        last.set(tally.id, { ...tally, round: at + 1, through: through.includes(tally.id) });
    }
  });
  return tournament.entrants.map(({ id }) => last.get(id) ?? { id, ...NOTHING, round: null, through: false });
}

function overRounds(tournament: Tournament): Standing[] {
  const rounds = startedRounds(tournament).map((round, at) => ({
    played: new Map(standingsIn(tournament, at + 1).flatMap(({ tallies }) => tallies.map((each) => [each.id, each]))),
    absent: withMissed(tournament.plan, round, { id: '', ...NOTHING, missed: round.games }),
  }));
  return tournament.entrants.map(({ id }) => {
    const tallies = rounds.map(({ played, absent }) => played.get(id) ?? absent);
    const missed = tournament.format === 1 ? 0 : tallies.reduce((sum, each) => sum + (each.missed ?? 0), 0);
    return { id, ...total(tallies), missed, round: null, through: false };
  });
}

/** A player's figures without charges (in a knock-out, for his last round only). Null if he never played. */
export function recordOf({ plan, rounds }: Tournament, id: Id): Measures | null {
  const played = rounds
    .flatMap(({ heats }) => heats.filter((heat) => heat.players.includes(id) && tookPart(heat, id)))
    .map((heat) => ownTally(heat, id));
  return played.length > 0 ? total(plan.format === 'knock-out' ? played.slice(-1) : played) : null;
}

/** Every entrant, unranked. */
export function standingsOf(tournament: Tournament): Standing[] {
  return tournament.plan.format === 'knock-out' ? inKnockOut(tournament) : overRounds(tournament);
}

export function byProgress(a: Standing, b: Standing): number {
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
    // A withdrawn player still counts for his team, unless he never played.
    if (team === null || (left !== null && (tournament.format === 1 || !recordOf(tournament, id)))) continue;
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
