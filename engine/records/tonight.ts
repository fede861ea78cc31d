import type { CurrentName, GameRecord, Named } from './record';

export const DEBTS = ['beer', 'gin'] as const;
export type Debt = (typeof DEBTS)[number];

/** A debt paid after its game left the table, when no table command can record it any more. */
export interface Settled {
  readonly id: string;
  readonly debt: Debt;
  /** The debt's game and, for a gin, its booking time. If omitted, any debt of this kind matches. */
  readonly game?: number;
  readonly time?: number;
}

/** A round or a gin that no entry at its table has paid. */
export interface Unpaid extends Settled {
  readonly table: number;
  /** Whether its game is still that table's latest. */
  readonly latest: boolean;
  /** The index of the settlement that pays it, or null while it is owed. */
  readonly settlement: number | null;
}

export interface DebtBalance {
  readonly owed: number;
  /** Rounds bought, or shots served. */
  readonly paid: number;
  /** The part of `paid` that was settled outside a game, which can be reversed. */
  readonly settled: number;
}

export interface TonightRow extends Named, Readonly<Record<Debt, DebtBalance>> {
  readonly games: number;
  readonly losses: number;
  /** Oldest first. */
  readonly unpaid: readonly Unpaid[];
}

/** A debt arising, or being paid at its table. */
interface Item {
  readonly owing: Omit<Unpaid, 'settlement'>;
  readonly person: string | undefined;
  readonly paid: boolean;
}

/** A payment clears the latest matching debt at its table, since a new game may have hidden earlier ones. */
function unpaidOf(items: readonly Item[]): Item['owing'][] {
  const open: Item['owing'][] = [];
  for (const { owing, paid } of items) {
    const last = open.map(({ debt, table }) => debt === owing.debt && table === owing.table).lastIndexOf(true);
    if (!paid) open.push(owing);
    // A shot carried over from an earlier night may be served without having been booked in this one.
    else if (last >= 0) open.splice(last, 1);
  }
  return open;
}

/** A settlement for a debt that was later undone, or paid at the table, is not applied to another debt. */
function withSettlements(open: readonly Item['owing'][], his: readonly (readonly [number, Settled])[]): Unpaid[] {
  const paidBy = new Map<number, number>();
  const namedFirst = [...his].sort(([, a], [, b]) => Number(a.game === undefined) - Number(b.game === undefined));
  for (const [place, { debt, game, time }] of namedFirst) {
    const fits = (each: Settled): boolean =>
      each.debt === debt && (game === undefined || (each.game === game && each.time === time));
    paidBy.set(open.map((each, at) => fits(each) && !paidBy.has(at)).lastIndexOf(true), place);
  }
  return open.map((each, at) => ({ ...each, settlement: paidBy.get(at) ?? null }));
}

function accountOf(debt: Debt, items: readonly Item[], unpaid: readonly Unpaid[]): DebtBalance {
  const open = unpaid.filter((each) => each.debt === debt);
  const settled = open.filter(({ settlement }) => settlement !== null).length;
  const atTables = items.filter(({ owing, paid }) => paid && owing.debt === debt).length;
  return { owed: open.length - settled, paid: atTables + settled, settled };
}

/** Includes served shots, so that serving one doesn't reorder the rows. */
function ginOf({ gin }: TonightRow): number {
  return gin.owed + gin.paid;
}

/** Everyone who played or was booked since `dawn`, most losses first. Stand-ins appear only for a beer or a gin. */
export function tonightOf(
  records: readonly GameRecord[],
  [dawn, nextDawn]: readonly [number, number],
  know: CurrentName,
  settlements: readonly Settled[],
): TonightRow[] {
  const isTonight = ({ time }: { time: number }): boolean => time >= dawn && time < nextDawn;
  const who = (then: Named): Named | null => know(then, 'or-stand-in');
  const latest = new Map(records.map(({ table, game }) => [table, game]));
  const itemOf = ({ table, game }: GameRecord, then: Named, debt: Debt, paid: boolean, time?: number): Item => ({
    owing: { id: then.id, debt, game, ...(time !== undefined && { time }), table, latest: latest.get(table) === game },
    person: who(then)?.id,
    paid,
  });
  const games = records.filter(isTonight);
  const drinks = records.flatMap((record) => record.drinks.filter(isTonight).map((drink) => ({ record, drink })));
  const finished = games.flatMap((record) => {
    const lost = record.players.find(({ id }) => id === record.loser);
    return lost ? [{ record, lost, ids: record.players.map((player) => who(player)?.id), loser: who(lost)?.id }] : [];
  });
  // A loser overruled by a slip owes nothing, but a round he already bought still counts.
  const clearedLoserItems = (record: GameRecord): Item[] => {
    const { cleared, game } = record;
    if (!cleared) return [];
    const onTab = settlements.some((each) => each.debt === 'beer' && each.game === game && each.id === cleared.id);
    return (cleared.bought ? [false, true] : onTab ? [false] : []).map((paid) => itemOf(record, cleared, 'beer', paid));
  };
  const items = [
    ...games.flatMap(clearedLoserItems),
    ...finished.flatMap(({ record, lost }) =>
      (record.bought ? [false, true] : [false]).map((paid) => itemOf(record, lost, 'beer', paid)),
    ),
    ...drinks.map(({ record, drink }) => itemOf(record, drink, 'gin', drink.served, drink.time)),
  ];
  const present = [...games.flatMap(({ players }) => players), ...drinks.map(({ drink }) => drink)];
  return [...new Map(present.flatMap((then) => who(then) ?? []).map(({ id, name }) => [id, name]))]
    .filter(([id, name]) => know({ id, name }) !== null || items.some(({ person }) => person === id))
    .map(([id, name]) => {
      const his = items.filter(({ person }) => person === id);
      const settled = [...settlements.entries()].filter(([, each]) => who({ id: each.id, name })?.id === id);
      const unpaid = withSettlements(unpaidOf(his), settled);
      return {
        id,
        name,
        games: finished.filter(({ ids }) => ids.includes(id)).length,
        losses: finished.filter(({ loser }) => loser === id).length,
        beer: accountOf('beer', his, unpaid),
        gin: accountOf('gin', his, unpaid),
        unpaid,
      };
    })
    .sort((a, b) => b.losses - a.losses || ginOf(b) - ginOf(a) || b.games - a.games || (a.name < b.name ? -1 : 1));
}
