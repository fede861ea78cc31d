import type { GameRecord, Know, Named } from './record';

export const DEBTS = ['beer', 'gin'] as const;
export type Debt = (typeof DEBTS)[number];

/** A debt settled after its game had left the table, where no command can reach it. */
export interface Settled {
  readonly id: string;
  readonly debt: Debt;
}

export interface Account {
  readonly owed: number;
  /** Rounds bought, or shots served. */
  readonly paid: number;
  /** How much of `paid` was settled apart from any game, and can be taken back the same way. */
  readonly settled: number;
}

export interface TonightRow extends Named, Readonly<Record<Debt, Account>> {
  readonly games: number;
  readonly losses: number;
}

/** One change to what somebody owes. */
interface Item {
  readonly id: string | undefined;
  readonly debt: Debt;
  readonly paid: boolean;
}

function accountOf(items: readonly Item[], settlements: number): Account {
  // A shot carried over from an earlier night may be served without having been booked in this one.
  const open = items.reduce((owed, { paid }) => (paid ? Math.max(0, owed - 1) : owed + 1), 0);
  const settled = Math.min(open, settlements);
  return { owed: open - settled, paid: items.filter(({ paid }) => paid).length + settled, settled };
}

/** Served or not, so that serving one doesn't move the rows under the bartender's finger. */
function ginOf({ gin }: TonightRow): number {
  return gin.owed + gin.paid;
}

/** Everyone who has played or been booked since `dawn`, whoever has lost most first. */
export function tonightOf(
  records: readonly GameRecord[],
  [dawn, nextDawn]: readonly [number, number],
  know: Know,
  settlements: readonly Settled[],
): TonightRow[] {
  const isTonight = ({ time }: { time: number }): boolean => time >= dawn && time < nextDawn;
  const games = records.filter(isTonight);
  const drinks = records.flatMap((record) => record.drinks.filter(isTonight)).sort((a, b) => a.time - b.time);
  const finished = games.flatMap(({ players, loser, bought }) => {
    const lost = players.find(({ id }) => id === loser);
    return lost ? [{ ids: players.map((player) => know(player)?.id), loser: know(lost)?.id, bought }] : [];
  });
  const items: Item[] = [
    ...finished.flatMap(({ loser: id, bought }) =>
      (bought ? [false, true] : [false]).map((paid): Item => ({ id, debt: 'beer', paid })),
    ),
    ...drinks.map((drink): Item => ({ id: know(drink)?.id, debt: 'gin', paid: drink.served })),
  ];
  const present = [...games.flatMap(({ players }) => players), ...drinks].flatMap((then) => know(then) ?? []);
  return [...new Map(present.map(({ id, name }) => [id, name]))]
    .map(([id, name]) => {
      const account = (debt: Debt): Account =>
        accountOf(
          items.filter((item) => item.id === id && item.debt === debt),
          settlements.filter((each) => know({ id: each.id, name })?.id === id && each.debt === debt).length,
        );
      return {
        id,
        name,
        games: finished.filter(({ ids }) => ids.includes(id)).length,
        losses: finished.filter(({ loser }) => loser === id).length,
        beer: account('beer'),
        gin: account('gin'),
      };
    })
    .sort((a, b) => b.losses - a.losses || ginOf(b) - ginOf(a) || b.games - a.games || (a.name < b.name ? -1 : 1));
}
