import { byName, type Named } from '../records/record';
import type { Cents } from './money';
import type { Posting } from './postings';

/** Both ends are included, and null leaves one open. */
interface Nights {
  readonly from: string | null;
  readonly to: string | null;
}

/** A member's balance over a period. A negative one is credit. */
export interface Account extends Named {
  readonly before: Cents;
  readonly charged: Cents;
  /** Less what was refunded. */
  readonly paid: Cents;
  readonly owes: Cents;
}

/** The club's own money over a period. */
export type Till = Readonly<
  Record<'before' | 'payments' | 'fees' | 'donations' | 'spending' | 'after' | 'elsewhere', Cents>
>;

/** For each kind of posting: what it adds to a member's debt, and to the till. */
const EFFECTS: Readonly<Record<Posting['kind'], readonly [debt: number, till: number]>> = {
  game: [1, 0],
  leg: [1, 0],
  aus: [1, 0],
  forfeit: [1, 0],
  dues: [1, 0],
  charge: [1, 0],
  payment: [-1, 1],
  refund: [1, -1],
  spending: [0, -1],
  fee: [0, 1],
  donation: [0, 1],
};

export const debtOf = ({ kind, cents }: Posting): Cents => EFFECTS[kind][0] * cents;
const takingsOf = ({ kind, cents }: Posting): Cents => EFFECTS[kind][1] * cents;
const sum = (postings: readonly Posting[], part: (posting: Posting) => Cents): Cents =>
  postings.reduce((total, each) => total + part(each), 0);

export function isWithin(night: string, { from, to }: Nights): boolean {
  return night >= (from ?? night) && night <= (to ?? night);
}

function split(postings: readonly Posting[], nights: Nights): [before: Posting[], during: Posting[]] {
  return [
    postings.filter(({ night }) => night < (nights.from ?? night)),
    postings.filter(({ night }) => isWithin(night, nights)),
  ];
}

export function accountOf({ id, name }: Named, own: readonly Posting[], nights: Nights): Account {
  const [earlier, during] = split(own, nights);
  const before = sum(earlier, debtOf);
  const paid = sum(during, (each) => (debtOf(each) === 0 ? 0 : takingsOf(each)));
  const owes = before + sum(during, debtOf);
  return { id, name, before, charged: owes - before + paid, paid, owes };
}

/** Everyone with a balance, or with an entry in the period, by name. */
export function accountsOf(postings: readonly Posting[], nights: Nights): Account[] {
  const members = new Map<string, [Named, Posting[]]>();
  for (const posting of postings) {
    const { person } = posting;
    if (!person || debtOf(posting) === 0) continue;
    if (!members.has(person.id)) members.set(person.id, [person, []]);
    members.get(person.id)?.[1].push(posting);
  }
  return Array.from(members.values(), ([person, own]) => accountOf(person, own, nights))
    .filter(({ before, charged, paid }) => before || charged || paid)
    .sort(byName);
}

/** Payments from before the book are counted apart: what was spent of them is unknown. */
export function tillOf(postings: readonly Posting[], nights: Nights): Till {
  const [earlier, during] = split(
    postings.filter((each) => !each.earlier),
    nights,
  );
  const of = (...kinds: Posting['kind'][]): Cents =>
    sum(during, (each) => (kinds.includes(each.kind) ? takingsOf(each) : 0));
  const before = sum(earlier, takingsOf);
  return {
    before,
    payments: of('payment', 'refund'),
    fees: of('fee'),
    donations: of('donation'),
    spending: of('spending'),
    after: before + sum(during, takingsOf),
    elsewhere: sum(postings, (each) => (each.earlier && isWithin(each.night, nights) ? takingsOf(each) : 0)),
  };
}
