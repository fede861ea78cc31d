import { costsDrink } from '../../../engine/forfeits';
import type { Debt, Settled, Unpaid } from '../../../engine/records/tonight';
import type { Command } from '../../../engine/types';
import type { TableView } from '../../../engine/view';
import { isFailure, type Failure } from '../../../protocol/failure';
import type { Host } from '../host';
import { nightOf } from '../night';

const NOTHING: Failure = { code: 'nothing-to-settle' };

/** The command that pays this debt, where it is still on its table. */
function payment(view: TableView, { id, debt, latest }: Unpaid): Command | undefined {
  if (view.phase === 'idle') return undefined;
  const seat = view.players.findIndex((player) => player.id === id) + 1;
  if (debt === 'beer') return latest && view.legal.bought && view.loser === seat ? { type: 'bought' } : undefined;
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
  const row = (await host.history.tonight()).rows.find((each) => each.id === id);
  const unpaid = row?.unpaid.filter((each) => each.debt === debt) ?? [];
  if (back) {
    const last = Math.max(...unpaid.map(({ settlement }) => settlement ?? -1));
    return last < 0 ? NOTHING : keep(host, (settled) => settled.filter((_, at) => at !== last));
  }

  const owed = unpaid.filter(({ settlement }) => settlement === null).reverse();
  // An entry pays a table's last debt, which is no help if that one has been settled already.
  for (const each of owed.filter((one) => one === unpaid.filter(({ table }) => table === one.table).at(-1))) {
    const view = host.view(each.table);
    const command = payment(view, each);
    if (!command) continue;
    const answer = host.submit(each.table, { command, rev: view.rev });
    return isFailure(answer) ? answer : null;
  }
  const [newest] = owed;
  if (!newest) return NOTHING;
  return keep(host, (settled) => [...settled, { id: newest.id, debt, game: newest.game, time: newest.time }]);
}
