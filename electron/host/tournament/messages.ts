import type { Consequence } from '../../../engine/tournament/consequences';
import type { OrderOf } from '../../../engine/tournament/order';
import type { TournamentStage } from '../../../engine/tournament/progress';
import type { Effect } from '../../../engine/tournament/result';
import type { HeatView, TournamentView } from '../../../engine/tournament/view';
import type { Nothing } from '../../../protocol/messages';
import type { AskedOrder as Parsed } from '../../../protocol/tournament';
import type { EventSheet } from '../../../text/event-sheets';
import type { LanguageName } from '../../../text/locale';

/** A page writes its plan in the engine's own, read-only types. */
export type AskedOrder = Parsed | OrderOf<'plan'>;

export interface OrderResult {
  readonly consequences: readonly Consequence[];
}

export interface OrderPreview extends OrderResult {
  /** For a result. */
  readonly later: Effect | null;
}

export interface HeatSummary extends Pick<HeatView, 'played' | 'due' | 'done'> {
  /** Where the organiser had the last word. A `correction` is a slip that doesn't keep the last finished game's loser. */
  readonly endedBy?: 'time' | 'slip' | 'correction';
}

/** What every screen is told of an open tournament. The rest is fetched. */
export interface TournamentSummary {
  readonly title: string;
  readonly stage: TournamentStage;
  /** The last round that has started; 0 before the first. */
  readonly round: number;
  readonly final: boolean;
  readonly timeCalled: boolean;
  /** The tables that it has now, from table 1 upward. */
  readonly heats: readonly HeatSummary[];
}

export interface TournamentCalls {
  /** The latest, even if it is closed. */
  tournament: { input: Nothing; output: { view: TournamentView | null } };
  /** A plan begins a new tournament if none is open. */
  order: { input: { order: AskedOrder }; output: OrderResult };
  /** What an order would do. It stores nothing. */
  effect: { input: { order: AskedOrder }; output: OrderPreview };
  tournamentCsv: { input: { sheet: EventSheet; language: LanguageName }; output: { text: string } };
}
