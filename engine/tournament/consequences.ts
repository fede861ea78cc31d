import type { Order } from './order';
import { nextField, tiesOf } from './progress';
import { tablesOf } from './seating';
import { present, startedRounds, type Id, type Tournament } from './tournament';

/** What an order does that the organiser should be told. */
export type Consequence =
  | { readonly kind: 'draw-cancelled' | 'roll-off-due' | 'podium-down' }
  | { readonly kind: AboutPeople; readonly names: readonly string[] }
  | { readonly kind: 'seated' | 'moved'; readonly names: readonly string[]; readonly table: number }
  | { readonly kind: 'late'; readonly names: readonly string[]; readonly missed: number; readonly of: number }
  | { readonly kind: 'team-changed'; readonly name: string; readonly from: string | null; readonly to: string | null }
  | { readonly kind: AboutTable; readonly table: number };

export type AboutPeople =
  'entered' | 'already-entered' | 'waiting' | 'back' | 'struck-off' | 'withdrawn' | 'now-through' | 'no-longer-through';
export type AboutTable =
  'hands-dropped' | 'game-forfeited' | 'game-restored' | 'loss-stays' | 'game-uncounted' | 'game-abandoned';

const EXPECTED: readonly Consequence['kind'][] = [
  'entered',
  'already-entered',
  'waiting',
  'back',
  'seated',
  'game-restored',
  'loss-stays',
];

/** Whether the organiser must confirm it first. Other consequences are reported afterwards. */
export function needsConsent({ kind }: Consequence): boolean {
  return !EXPECTED.includes(kind);
}

function tableOf(tournament: Tournament, id: Id): number {
  return tablesOf(tournament).findIndex((players) => players.includes(id)) + 1;
}

function ofEntry(before: Tournament, after: Tournament, id: Id, name: string): Consequence[] {
  const names = [name];
  const [was, is] = [before, after].map(({ entrants }) => entrants.find((each) => each.id === id));
  const team: Consequence[] =
    was && is && was.team !== is.team ? [{ kind: 'team-changed', name, from: was.team, to: is.team }] : [];
  const [table, round] = [tableOf(after, id), after.rounds.at(-1)];
  if (was && (table === 0 || table === tableOf(before, id)))
    return [{ kind: was.left === null ? 'already-entered' : 'back', names }, ...team];
  if (!round) return [{ kind: 'entered', names }];
  const heat = round.heats[table - 1];
  if (!heat)
    return [
      { kind: 'waiting', names },
      { kind: 'late', names, missed: round.games, of: round.games },
    ];
  const missed = heat.late.find((each) => each.id === id)?.missed ?? 0;
  const seated: Consequence[] = missed < heat.due ? [{ kind: 'seated', names, table }] : [];
  const late: Consequence[] = missed > 0 ? [{ kind: 'late', names, missed, of: heat.due }] : [];
  return [...seated, ...late, ...team];
}

/** Merges consequences that differ only in their names. */
function gathered(all: readonly Consequence[]): Consequence[] {
  const same = new Map<string, Consequence>();
  for (const each of all) {
    const key = JSON.stringify({ ...each, names: null });
    const known = same.get(key);
    same.set(
      key,
      known && 'names' in known && 'names' in each ? { ...each, names: [...known.names, ...each.names] } : each,
    );
  }
  return [...same.values()];
}

function goingThrough(tournament: Tournament): Id[] {
  const knockOut = tournament.plan.format === 'knock-out' && startedRounds(tournament).length > 0;
  return knockOut ? nextField(tournament) : [];
}

/** How an entry or a withdrawal affects the other players. */
function toOthers(
  before: Tournament,
  after: Tournament,
  named: readonly Id[],
  nameOf: (id: Id) => string,
): Consequence[] {
  const [was, is] = [goingThrough(before), goingThrough(after)];
  const drawn = after.rounds.at(-1)?.state === 'drawn';
  return present(after)
    .filter((id) => !named.includes(id))
    .flatMap((id): Consequence[] => {
      const [names, from, table] = [[nameOf(id)], tableOf(before, id), tableOf(after, id)];
      const [wasIn, isIn] = drawn ? [from > 0, table > 0] : [was.includes(id), is.includes(id)];
      if (wasIn !== isIn) return [{ kind: isIn ? 'now-through' : 'no-longer-through', names }];
      return drawn && from !== table ? [{ kind: 'moved', names, table }] : [];
    });
}

/** Compares the tournament before and after an order, so that no side effect can be overlooked. */
export function consequencesOf(
  before: Tournament,
  order: Order,
  after: Tournament,
  nameOf: (id: Id) => string,
): Consequence[] {
  const found: Consequence[] = [];
  if (order.type === 'enter') {
    const named = order.people.map(({ id }) => id);
    found.push(...order.people.flatMap(({ id, name }) => ofEntry(before, after, id, name)));
    found.push(...toOthers(before, after, named, nameOf));
  }
  if (order.type === 'withdraw') {
    const kind = after.entrants.length < before.entrants.length ? 'struck-off' : 'withdrawn';
    found.push({ kind, names: [nameOf(order.id)] }, ...toOthers(before, after, [order.id], nameOf));
  }
  const cancelled = before.rounds.at(-1)?.state === 'drawn' && after.rounds.length < before.rounds.length;
  if (cancelled) found.push({ kind: 'draw-cancelled' });
  if (cancelled && tiesOf(after).length > 0) found.push({ kind: 'roll-off-due' });
  if (before.finished && !after.finished) found.push({ kind: 'podium-down' });
  return gathered(found);
}
