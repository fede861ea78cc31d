import { costsDrink } from '../../../engine/forfeits';
import type { Settled, Unpaid } from '../../../engine/records/tonight';
import type { Command } from '../../../engine/types';
import type { TableView } from '../../../engine/view';
import type { ParsedInput } from '../../../protocol/calls';
import { isFailure, type Failure } from '../../../protocol/failure';
import { nightOf } from '../night';
import type { Scoring } from '../scoring';
import type { SettingsStore } from '../settings/store';
import type { Tables } from '../tables/tables';
import type { History } from './history';

const NOTHING: Failure = { code: 'nothing-to-settle' };

/** The command that pays this debt, where it is still on its table. */
function payment(view: TableView, { id, debt, latest }: Unpaid): Command | undefined {
  if (view.phase === 'idle' || view.practice) return undefined;
  const seat = view.players.findIndex((player) => player.id === id) + 1;
  if (debt === 'beer') return latest && view.legal.bought && view.loser === seat ? { type: 'bought' } : undefined;
  const reason = view.players[seat - 1]?.owes.find((each) => costsDrink(view.customs, each));
  return reason === undefined ? undefined : { type: 'served', seat, reason };
}

export interface SettleNeeds {
  readonly history: History;
  readonly settings: SettingsStore;
  readonly tables: Tables;
  readonly scoring: Scoring;
}

function keep(settings: SettingsStore, change: (settled: readonly Settled[]) => readonly Settled[]): Failure | null {
  const night = nightOf(Date.now());
  const { tab } = settings.current;
  return settings.save({ tab: { night, settled: change(tab?.night === night ? tab.settled : []) } });
}

/** Pays one of tonight's debts: at the table if it still shows there, so that the two agree, or else on the tab. */
export async function settle(needs: SettleNeeds, { id, debt, back }: ParsedInput<'settle'>): Promise<Failure | null> {
  const { history, settings, tables, scoring } = needs;
  const row = (await history.tonight()).rows.find((each) => each.id === id);
  const unpaid = row?.unpaid.filter((each) => each.debt === debt) ?? [];
  if (back) {
    const last = Math.max(...unpaid.map(({ settlement }) => settlement ?? -1));
    return last < 0 ? NOTHING : keep(settings, (settled) => settled.filter((_, at) => at !== last));
  }

  const owed = unpaid.filter(({ settlement }) => settlement === null).reverse();
  // A command can pay only a table's latest debt, so skip a table whose latest is already settled.
  for (const each of owed.filter((one) => one === unpaid.filter(({ table }) => table === one.table).at(-1))) {
    const view = tables.view(each.table);
    const command = payment(view, each);
    if (!command) continue;
    const answer = scoring.submit(each.table, { command, rev: view.rev });
    return isFailure(answer) ? answer : null;
  }
  const [newest] = owed;
  if (!newest) return NOTHING;
  return keep(settings, (settled) => [...settled, { id: newest.id, debt, game: newest.game, time: newest.time }]);
}

/** With a wrong clock, what was settled on an earlier night of the same date must not count against tonight. */
export function forgetTonightsTab(settings: SettingsStore): void {
  if (settings.current.tab?.night === nightOf(Date.now())) settings.write({ tab: null });
}
