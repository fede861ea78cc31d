import type { Command } from '../../../engine/command';
import { costsDrink } from '../../../engine/forfeits';
import type { Named } from '../../../engine/records/record';
import type { Debt, Settled } from '../../../engine/records/tonight';
import type { TableView } from '../../../engine/view';
import { isFailure, type Failure } from '../failure';
import type { Host } from '../host';
import { knowing } from '../roster/people';
import { nightOf } from './night';

/** The command that pays this debt, where it is still on the table. */
function payment(view: TableView, isDebtor: (player: Named) => boolean, debt: Debt): Command | undefined {
  if (view.phase === 'idle') return undefined;
  const seat = view.players.findIndex(isDebtor) + 1;
  if (debt === 'beer') return view.legal.bought && view.loser === seat ? { type: 'bought' } : undefined;
  const reason = view.players[seat - 1]?.owes.find((each) => costsDrink(view.customs, each));
  return reason === undefined ? undefined : { type: 'served', seat, reason };
}

function keep(host: Host, change: (settled: readonly Settled[]) => readonly Settled[]): Failure | null {
  const night = nightOf(Date.now());
  const { tab } = host.settings;
  const venue = host.changeSettings({ tab: { night, settled: change(tab?.night === night ? tab.settled : []) } });
  return isFailure(venue) ? venue : null;
}

/** Pays one of tonight's debts: at the table if it still shows there, so that the two agree, or else on the tab. */
export async function settle(host: Host, id: string, debt: Debt, back: boolean): Promise<Failure | null> {
  const account = (await host.history.tonight()).rows.find((row) => row.id === id)?.[debt];
  if (!account?.[back ? 'settled' : 'owed']) return { code: 'nothing-to-settle' };

  const know = knowing(host.settings.roster);
  const isDebtor = (player: Named): boolean => know(player)?.id === id;
  if (back) {
    return keep(host, (settled) => {
      const his = settled.filter((each) => each.debt === debt && isDebtor({ id: each.id, name: '' }));
      return settled.filter((each) => each !== his.at(-1));
    });
  }
  for (const [table] of host.tables.revs()) {
    const view = host.view(table);
    const command = payment(view, isDebtor, debt);
    if (!command) continue;
    // A table that was left standing on an earlier night has that night's beer, not tonight's.
    if (debt === 'beer' && (await host.history.ask('lastNight', { table })).night !== nightOf(Date.now())) continue;
    const answer = host.submit(table, { command, rev: view.rev });
    return isFailure(answer) ? answer : null;
  }
  return keep(host, (settled) => [...settled, { id, debt }]);
}
