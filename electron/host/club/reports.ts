import { accountOf, accountsOf, debtOf, isWithin, tillOf } from '../../../engine/club/accounts';
import { linesOf, reversedIn } from '../../../engine/club/book';
import { postingsOf, type Club } from '../../../engine/club/postings';
import type { CashReport, Statement } from '../../../protocol/club';
import type { Period } from '../../../protocol/records';
import { isStandIn } from '../../../text/languages';
import { nightOf } from '../night';
import type { GameIndex } from '../records/game-index';
import type { Person } from '../roster/format';
import { spellingsOf } from '../roster/people';

function clubIn(index: GameIndex, roster: readonly Person[]): Club & { damaged: number } {
  const [{ records, damaged }, book] = [index.read(), index.book()];
  // Unlike the league, the book keeps an erased person, under the name that replaced his.
  const members = new Map(
    roster.flatMap((person) => spellingsOf(person).map(({ id }) => [id, { id: person.id, name: person.name }])),
  );
  const member: Club['member'] = (then) => {
    const today = members.get(then.id) ?? { id: then.id, name: then.name };
    return isStandIn(today.name) ? null : today;
  };
  return { records, lines: book.lines, member, nightOf, damaged: damaged + book.damaged };
}

export function cashReport(index: GameIndex, roster: readonly Person[], period: Period): CashReport {
  const club = clubIn(index, roster);
  const [postings, reversed] = [postingsOf(club), reversedIn(club.lines)];
  const entries = linesOf(club.lines, 'money')
    .filter(({ entry }) => isWithin(entry.night, period))
    .map(({ entry, ...line }) => ({
      ...line,
      entry: { ...entry, person: entry.person && club.member(entry.person) },
      reversed: reversed.has(line.number),
    }));
  return {
    accounts: accountsOf(postings, period),
    till: tillOf(postings, period),
    entries: entries.reverse(),
    damaged: club.damaged,
  };
}

export function statement(
  index: GameIndex,
  roster: readonly Person[],
  { id, ...period }: Period & { id: string },
): Statement {
  const club = clubIn(index, roster);
  const own = postingsOf(club).filter((posting) => posting.person?.id === id && debtOf(posting) !== 0);
  const person = own[0]?.person ?? club.member({ id, name: '' }) ?? { id, name: '' };
  return { account: accountOf(person, own, period), postings: own.filter(({ night }) => isWithin(night, period)) };
}

/** What each member was fined at the tables that night, most first. */
export function finesOn(index: GameIndex, roster: readonly Person[], night: string): { name: string; cents: number }[] {
  const club = clubIn(index, roster);
  const fines = postingsOf({ ...club, records: club.records.filter(({ time }) => nightOf(time) === night) }).filter(
    (each) => each.night === night && ['game', 'leg', 'aus', 'forfeit'].includes(each.kind),
  );
  const accounts = accountsOf(fines, { from: night, to: night });
  return accounts.map(({ name, charged }) => ({ name, cents: charged })).sort((a, b) => b.cents - a.cents);
}
