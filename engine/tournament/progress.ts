import { standingsIn } from './heat';
import { tiedAcross, type Tiers } from './ranking';
import { playerTiers, teamTiers } from './standings';
import { present, startedRounds, type Id, type Tally, type Tournament } from './tournament';

export const PRIZES = 3;

/** `between` waits for the next draw, and `decided` for the prizes to be announced. */
export type TournamentStage =
  'entries' | 'drawn' | 'playing' | 'roll-off' | 'between' | 'decided' | 'finished' | 'closed';

/** A tie that needs a roll-off: for going through, a prize, the booby prize or the team prize. */
export interface Tie {
  readonly over: 'through' | 'prize' | 'booby' | 'team';
  readonly table: number | null;
  readonly among: readonly Id[];
}

/** Who plays in the round after the last that has started. */
export function nextField(tournament: Tournament): Id[] {
  const played = startedRounds(tournament).length;
  if (tournament.plan.format === 'rounds' || played === 0) return present(tournament);
  const through = new Set(standingsIn(tournament, played).flatMap((heat) => heat.through));
  return present(tournament).filter((id) => through.has(id));
}

function isLastRound(tournament: Tournament): boolean {
  const { plan, rounds } = tournament;
  return nextField(tournament).length < 2 || (plan.format === 'rounds' && rounds.length >= plan.rounds);
}

function prizeTies(tournament: Tournament): Tie[] {
  const players = playerTiers(tournament);
  const aboveBooby = players.flat().length - 1;
  const ties = (over: Tie['over'], tiers: Tiers<Tally>): Tie[] =>
    tiers.map((tier) => ({ over, table: null, among: tier.map(({ id }) => id) }));
  const forPrizes = tiedAcross(players, [1, 2, PRIZES]);
  const forBooby = tiedAcross(players, [aboveBooby]).filter((tier) => !forPrizes.includes(tier));
  return [
    ...ties('prize', forPrizes),
    ...ties('booby', forBooby),
    ...ties('team', tiedAcross(teamTiers(tournament), [1])),
  ];
}

/** A table may roll off as soon as it is done. Prizes wait for every table. */
export function tiesOf(tournament: Tournament): Tie[] {
  if (tournament.rounds.length === 0) return [];
  const heats = standingsIn(tournament, tournament.rounds.length);
  const atTables = heats.flatMap(({ tied }, at): Tie[] =>
    tied.length > 0 ? [{ over: 'through', table: at + 1, among: tied }] : [],
  );
  const allOver = atTables.length === 0 && heats.every(({ done }) => done) && isLastRound(tournament);
  return allOver ? prizeTies(tournament) : atTables;
}

export function stageOf(tournament: Tournament): TournamentStage {
  const { rounds, closed, finished } = tournament;
  const round = rounds.at(-1);
  if (closed) return 'closed';
  if (finished) return 'finished';
  if (!round) return 'entries';
  if (round.state === 'drawn') return 'drawn';
  if (standingsIn(tournament, rounds.length).some(({ done }) => !done)) return 'playing';
  if (tiesOf(tournament).length > 0) return 'roll-off';
  return isLastRound(tournament) ? 'decided' : 'between';
}

/** All games are played and the prizes not yet announced, so the standings would give the winners away. */
export function awaitsPrizes(tournament: Tournament): boolean {
  const stage = stageOf(tournament);
  return stage === 'decided' || (stage === 'roll-off' && tiesOf(tournament).every(({ over }) => over !== 'through'));
}
