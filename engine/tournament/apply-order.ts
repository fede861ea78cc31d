import { impossibleCustoms } from '../customs';
import { impossible } from '../switches';
import type { Refusal } from '../types';
import { liveHeats } from './at-table';
import { enter, withdraw } from './entrants';
import { refuseOrder, type Order, type TournamentRefusal } from './order';
import { stageOf, tiesOf, type TournamentStage } from './progress';
import { sameIds } from './ranking';
import { enterResult } from './result';
import { move, swap, tablesOf, takeDraw, undrawn } from './seating';
import { switchesOf, withEndNoted, withHeats, withRound, type Plan, type RollOff, type Tournament } from './tournament';

type Result = Tournament | TournamentRefusal | Refusal;

const AFTER_START = ['playing', 'roll-off', 'between', 'decided'] as const;
const UNFINISHED = ['entries', 'drawn', ...AFTER_START] as const;

const STAGES: Readonly<Record<Order['type'], readonly TournamentStage[]>> = {
  plan: ['entries', 'between', 'decided'],
  enter: UNFINISHED,
  withdraw: UNFINISHED,
  draw: ['entries', 'drawn', 'between'],
  undraw: ['drawn'],
  move: ['drawn'],
  swap: ['drawn'],
  start: ['drawn'],
  played: AFTER_START,
  'call-time': ['playing'],
  resume: AFTER_START,
  result: ['drawn', ...AFTER_START, 'finished'],
  'roll-off': ['playing', 'roll-off'],
  unroll: AFTER_START,
  finish: ['decided'],
  close: [...UNFINISHED, 'finished'],
};

/** Whether this type of order is allowed at this stage, ignoring its fields. */
export function allows(tournament: Tournament, type: Order['type'], stage = stageOf(tournament)): boolean {
  const round = tournament.rounds.at(-1);
  if (!STAGES[type].includes(stage)) return false;
  if (type === 'unroll') return Boolean(round?.rollOffs.length);
  if (type === 'resume') return round?.state === 'started' && round.timeCalled;
  return type !== 'played' || round?.state === 'started';
}

export function planRefusal(plan: Plan): TournamentRefusal | Refusal | null {
  if (plan.tableSize > switchesOf(plan).maxPlayers) return refuseOrder('table-size');
  return impossible(plan.house ?? {}) ?? impossibleCustoms(plan.customs ?? {});
}

function replan(tournament: Tournament, plan: Plan): Result {
  const game = ({ format, rules, house = {} }: Plan): string => JSON.stringify([format, rules, house]);
  if (tournament.rounds.length > 0 && game(plan) !== game(tournament.plan)) return refuseOrder('plan-fixed');
  return planRefusal(plan) ?? { ...tournament, plan };
}

function start(tournament: Tournament, since: readonly number[]): Tournament {
  const latest = tournament.rounds.length;
  const tables = tablesOf(tournament);
  const started = { state: 'started', meanTable: tables.flat().length / tables.length } as const;
  const begun = withRound(withRound(tournament, latest - 1, { state: 'sealed' }), latest, started);
  return withHeats(begun, latest, (_, table) => ({ since: since[table - 1] ?? 0 }));
}

function withRollOffs(tournament: Tournament, change: (thrown: readonly RollOff[]) => RollOff[]): Tournament {
  const { rounds } = tournament;
  return withRound(tournament, rounds.length, { rollOffs: change(rounds.at(-1)?.rollOffs ?? []) });
}

function rollOff(tournament: Tournament, dice: RollOff): Result {
  const isOpen = tiesOf(tournament).some(({ among }) =>
    sameIds(
      dice,
      among.map((id) => ({ id })),
    ),
  );
  return isOpen ? withRollOffs(tournament, (thrown) => [...thrown, dice]) : refuseOrder('no-such-tie');
}

function obey(tournament: Tournament, order: Order): Result {
  const latest = tournament.rounds.length;
  switch (order.type) {
    case 'plan':
      return replan(tournament, order.plan);
    case 'enter':
      return enter(tournament, order);
    case 'withdraw':
      return withdraw(tournament, order.id);
    case 'draw':
      // A corrected result may have created a tie in the previous round, which must be settled before redrawing.
      return allows(undrawn(tournament), 'draw') ? takeDraw(tournament, order) : refuseOrder('not-now');
    case 'undraw':
      return undrawn(tournament);
    case 'move':
      return move(tournament, order);
    case 'swap':
      return swap(tournament, order);
    case 'start':
      return start(tournament, order.since);
    case 'played':
      return withHeats(
        tournament,
        latest,
        ({ since, late }, table) =>
          table === order.table && { games: order.games, since: order.since ?? since, late: order.late ?? late },
      );
    case 'call-time':
      return withHeats(withRound(tournament, latest, { timeCalled: true }), latest, (_, table) => ({
        ...order.tables[table - 1],
      }));
    case 'resume':
      return withHeats(withRound(tournament, latest, { timeCalled: false }), latest, () => ({
        due: tournament.rounds.at(-1)?.games,
        stopped: null,
      }));
    case 'result':
      return enterResult(tournament, order);
    case 'roll-off':
      return rollOff(tournament, order.dice);
    case 'unroll':
      return withRollOffs(tournament, (thrown) => thrown.slice(0, -1));
    case 'finish':
      return withRound({ ...withEndNoted(tournament), finished: true }, latest, { state: 'sealed' });
    case 'close':
      return { ...tournament, closed: true };
  }
}

/** Whether a table that is still playing has more players than the rules allow. */
function isOverfull(tournament: Tournament): boolean {
  const { maxPlayers } = switchesOf(tournament.plan);
  return liveHeats(tournament).some(({ done, tiers }) => !done && tiers.flat().length > maxPlayers);
}

/** These can bring a leaver back to a chair that a latecomer has taken, by his return or by reopening his table. */
const MAY_OVERFILL: readonly Order['type'][] = ['enter', 'resume', 'result'];

export function applyOrder(tournament: Tournament, order: Order): Result {
  if (!allows(tournament, order.type)) return refuseOrder(tournament.closed ? 'none-open' : 'not-now');
  const after = obey(tournament, order);
  if ('code' in after || tournament.format === 1 || !MAY_OVERFILL.includes(order.type)) return after;
  return isOverfull(after) && !isOverfull(tournament) ? refuseOrder('chair-taken') : after;
}
