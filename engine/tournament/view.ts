import { itemAt } from '../list';
import { acquaintance, clashesIn, type Clashes } from './acquaintance';
import { allows } from './apply-order';
import { ownTally } from './charges';
import { goingOn, placesThrough, standingsIn, type HeatStanding } from './heat';
import { nextField, PRIZES, stageOf, tiesOf, type Tie, type TournamentStage } from './progress';
import { placed, total } from './ranking';
import { schedule, type PlannedRound } from './schedule';
import { slipLine } from './slip';
import { playerTiers, recordOf, standingsOf, teamTiers, type Standing, type TeamStanding } from './standings';
import type { Entrant, Id, Plan, Round, Tally, Tournament } from './tournament';

type Who = Pick<Entrant, 'name' | 'team'>;

/** Someone who has withdrawn has no place, and is shown with only what he took at the table. */
export interface SeatView extends Tally, Who {
  readonly place: number | null;
  readonly through: boolean;
}

export interface HeatView {
  readonly table: number;
  /** In seating order. */
  readonly seats: readonly SeatView[];
  /** What a slip for it would say so far, in the same order. */
  readonly lines: readonly Required<Tally>[];
  readonly played: number;
  readonly due: number;
  readonly done: boolean;
  readonly source: 'table' | 'stopped' | 'slip';
}

export interface RoundView extends Pick<Round, 'seed' | 'games' | 'through' | 'timeCalled'> {
  readonly number: number;
  readonly started: boolean;
  readonly final: boolean;
  readonly heats: readonly HeatView[];
}

export type StandingView = Standing & SeatView & { readonly noShow?: boolean };
export type TeamView = TeamStanding & { readonly place: number };

export interface Podium {
  readonly prizes: readonly StandingView[];
  readonly booby: StandingView | null;
  readonly team: TeamView | null;
}

/** Everything that a screen knows about a tournament. */
export interface TournamentView {
  readonly plan: Plan;
  readonly stage: TournamentStage;
  readonly entrants: readonly Entrant[];
  readonly rounds: readonly RoundView[];
  /** Every round, played or planned. */
  readonly schedule: readonly PlannedRound[];
  /** Set only for a draw that has not started. */
  readonly clashes: Clashes | null;
  readonly standings: readonly StandingView[];
  readonly teams: readonly TeamView[];
  readonly ties: readonly (Omit<Tie, 'among'> & { readonly among: readonly { id: Id; name: string }[] })[];
  readonly podium: Podium | null;
  readonly may: Readonly<Record<'plan' | 'enter' | 'resume' | 'unroll', boolean>>;
}

function heatView(
  round: Round,
  { heat, tallies, tiers, done, through }: HeatStanding,
  table: number,
  who: (id: Id) => Who,
): HeatView {
  const places = new Map(placed(tiers).map(({ id, place }) => [id, place]));
  return {
    table,
    seats: tallies.map((tally) => ({
      ...(places.has(tally.id) ? tally : ownTally(heat, tally.id)),
      ...who(tally.id),
      place: places.get(tally.id) ?? null,
      through: through.includes(tally.id),
    })),
    lines: heat.players.map((id) => slipLine(round, heat, id, !places.has(id))),
    played: heat.games.length,
    due: heat.due,
    done,
    source: heat.slip ? 'slip' : heat.stopped ? 'stopped' : 'table',
  };
}

function scheduleOf(tournament: Tournament): PlannedRound[] {
  const { plan, rounds, finished } = tournament;
  const drawn = rounds.map(({ heats, through }) => ({
    players: heats.flatMap(({ players }) => players).length,
    tables: heats.length,
    through,
  }));
  const through = rounds.at(-1)?.through ?? null;
  const field =
    through === null
      ? nextField(tournament).length
      : standingsIn(tournament, rounds.length)
          .map(({ heat, tiers }) => placesThrough(heat, tiers.flat().length, through))
          .reduce((sum, places) => sum + places, 0);
  const atFinal = plan.format === 'knock-out' && rounds.length > 0 && through === null;
  return finished || atFinal ? drawn : [...drawn, ...schedule(plan, field, rounds.length)];
}

function podiumOf(standings: readonly StandingView[], teams: readonly TeamView[]): Podium {
  const ranked = standings.filter(({ place }) => place !== null);
  return { prizes: ranked.slice(0, PRIZES), booby: ranked.slice(PRIZES).at(-1) ?? null, team: teams[0] ?? null };
}

/** `nameOf` gives a person's current name, if known. */
export function tournamentView(
  tournament: Tournament,
  nameOf: (id: Id) => string | undefined = () => undefined,
): TournamentView {
  const { plan, rounds, finished } = tournament;
  const stage = stageOf(tournament);
  const entrants = tournament.entrants.map((entrant) => ({ ...entrant, name: nameOf(entrant.id) ?? entrant.name }));
  const people = new Map(entrants.map(({ id, name, team }) => [id, { name, team }]));
  const who = (id: Id): Who => people.get(id) ?? { name: id, team: null };

  const ranked = placed(playerTiers(tournament));
  const gone = new Set(entrants.filter(({ left }) => left !== null).map(({ id }) => id));
  const unranked = standingsOf(tournament)
    .filter(({ id }) => gone.has(id))
    .map((row) => {
      const record = recordOf(tournament, row.id);
      return { ...row, ...(tournament.format > 1 && (record ?? total([]))), place: null, noShow: !record };
    });
  const standings = [...ranked, ...unranked].map((row) => ({ ...row, ...who(row.id) }));
  const teams = placed(teamTiers(tournament));
  const drawn = stage === 'drawn' ? rounds.at(-1)?.heats.map(({ players }) => players) : undefined;
  const may = (type: keyof TournamentView['may']): boolean => allows(tournament, type, stage);

  return {
    plan,
    stage,
    entrants,
    rounds: rounds.map(({ seed, games, through, timeCalled, state }, at) => ({
      number: at + 1,
      seed,
      games,
      through,
      timeCalled,
      started: state !== 'drawn',
      final: plan.format === 'knock-out' && through === null,
      heats: standingsIn(tournament, at + 1).map((heat, place) =>
        heatView(itemAt(rounds, at), { ...heat, through: goingOn(tournament, at + 1, heat) }, place + 1, who),
      ),
    })),
    schedule: scheduleOf(tournament),
    clashes: drawn ? clashesIn(drawn, acquaintance(entrants, rounds.slice(0, -1))) : null,
    standings,
    teams,
    ties: tiesOf(tournament).map((tie) => ({ ...tie, among: tie.among.map((id) => ({ id, name: who(id).name })) })),
    podium: finished ? podiumOf(standings, teams) : null,
    may: { plan: may('plan'), enter: may('enter'), resume: may('resume'), unroll: may('unroll') },
  };
}
