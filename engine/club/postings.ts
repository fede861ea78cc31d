import type { GameRecord, Named } from '../records/record';
import { pastResults, tariffs, unreversed, type BookLine, type MoneyKind, type Tariff } from './book';
import type { Cents } from './money';

/** One amount in the cash book, from a game, from the treasurer or from an import. */
export interface Posting {
  readonly night: string;
  /** Under today's name. */
  readonly person: Named | null;
  readonly kind: MoneyKind | 'game' | 'leg' | 'aus' | 'forfeit' | 'dues';
  readonly cents: Cents;
  /** A forfeit's reason, or the treasurer's note. */
  readonly note?: string;
  readonly imported?: true;
  /** From a night before this book was begun, so its money was in another till. */
  readonly earlier?: boolean;
}

export interface Club {
  /** Oldest first. */
  readonly records: readonly GameRecord[];
  readonly lines: readonly BookLine[];
  /** Who has the account now, after renames, merges and erasure. Null for a stand-in. */
  readonly member: (then: Named) => Named | null;
  readonly nightOf: (time: number) => string;
}

type Charge = readonly [who: Named, kind: Posting['kind'], cents: Cents, note?: string];

function chargesFor({ players, loser, doings }: GameRecord, tariff: Tariff): Charge[] {
  const prices = new Map(Object.entries(tariff.forfeits));
  return [
    ...players.flatMap((player): Charge[] => [
      [player, 'leg', player.legs * tariff.leg],
      [player, 'game', player.id === loser ? tariff.game : 0],
    ]),
    ...doings.flatMap((own): Charge[] => [
      [own, 'leg', (own.legsLeft ?? 0) * tariff.leg],
      [own, 'aus', ((tariff.ausPaidBy === 'thrower' ? own.aus : own.othersAus) ?? 0) * tariff.aus],
      ...(own.forfeits ?? []).map((reason): Charge => [own, 'forfeit', prices.get(reason) ?? 0, reason]),
    ]),
  ];
}

/** Each game is priced by the tariff in force when it began. As in the league, it belongs to the night of its end. */
function fromGames({ records, lines, member, nightOf }: Club): Posting[] {
  const tariffAt = tariffs(lines);
  const present = new Set<string>();
  const posted = (night: string, [who, kind, cents, note]: Charge): Posting[] => {
    const person = cents > 0 && member(who);
    return person ? [{ night, person, kind, cents, note }] : [];
  };
  const duesFor = (who: Named, night: string, cents: Cents): Posting[] => {
    const key = `${night} ${member(who)?.id ?? ''}`;
    if (cents <= 0 || present.has(key)) return [];
    present.add(key);
    return posted(night, [who, 'dues', cents]);
  };

  return records.flatMap((record) => {
    const tariff = tariffAt(record.began);
    const dues = record.doings.flatMap((who) =>
      (who.sat ?? []).flatMap((minute) => {
        const time = record.began + minute * 60_000;
        return duesFor(who, nightOf(time), tariffAt(time).dues);
      }),
    );
    const night = nightOf(record.time);
    return [...dues, ...chargesFor(record, tariff).flatMap((charge) => posted(night, charge))];
  });
}

/** Everything in the book, by night. It is worked out afresh, so undo, corrections and merges need no entries. */
export function postingsOf(club: Club): Posting[] {
  const { lines, member, nightOf } = club;
  const first = lines.find(({ entry }) => entry.type === 'tariff' || entry.type === 'money');
  const isEarlier = (night: string): boolean => !first || night < nightOf(first.time);
  const past = pastResults(lines).flatMap(({ night, charged, paid, id, name }): Posting[] =>
    (
      [
        ['charge', charged],
        ['payment', paid],
      ] as const
    ).flatMap(([kind, cents]) =>
      cents ? { night, person: member({ id, name }), kind, cents, imported: true, earlier: isEarlier(night) } : [],
    ),
  );
  const byHand = unreversed(lines, 'money').map(({ entry: { night, person, kind, cents, note } }) => ({
    night,
    person: person && member(person),
    kind,
    cents,
    note,
  }));
  return [...past, ...fromGames(club), ...byHand].sort((a, b) => a.night.localeCompare(b.night));
}
