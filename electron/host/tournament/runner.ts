import type { Named } from '../../../engine/records/record';
import { applyOrder, planRefusal } from '../../../engine/tournament/apply-order';
import { liveHeats, newsFrom, nextStep } from '../../../engine/tournament/at-table';
import { consequencesOf } from '../../../engine/tournament/consequences';
import type { HeatStanding } from '../../../engine/tournament/heat';
import { refuseOrder, type Order } from '../../../engine/tournament/order';
import { effectOf } from '../../../engine/tournament/result';
import { tableConsequences } from '../../../engine/tournament/table-consequences';
import { tableRefusal } from '../../../engine/tournament/table-refusal';
import { begin, type Id, type Tournament } from '../../../engine/tournament/tournament';
import { tournamentView, type TournamentView } from '../../../engine/tournament/view';
import { isFailure, notSaved, type Failure } from '../../../protocol/failure';
import type { AskedOrder } from '../../../protocol/tournament';
import type { Host } from '../host';
import { spellingsOf } from '../roster/people';
import type { Veto } from '../tables/table';
import { TournamentJournal } from './journal';
import type { OrderPreview, OrderResult, TournamentSummary } from './messages';
import { completeOrder } from './orders';
import { summaryOfTournament } from './summary';

/**
 * Runs the tournament, and keeps it and its tables in step. They have a journal each, so a power cut may come between
 * two writes: `follow` works out from the two what is still to do, and can be run at any time.
 */
export class TournamentRunner {
  tournament: Tournament | null = null;
  summary: TournamentSummary | null = null;

  readonly #journal: TournamentJournal;
  #live: readonly HeatStanding[] = [];
  #shown: { readonly view: TournamentView | null } | null = null;
  #names: ReadonlyMap<Id, string> | null = null;

  constructor(private readonly host: Host) {
    this.#journal = new TournamentJournal(host.data, host.notify);
    this.#become(this.#journal.restore());
  }

  /** The same object until something changes, so that it is encoded once for all the screens that ask. */
  get shown(): { readonly view: TournamentView | null } {
    return (this.#shown ??= { view: this.tournament && tournamentView(this.tournament, this.#nameOf) });
  }

  get view(): TournamentView | null {
    return this.shown.view;
  }

  /** After a change of the roster. */
  forgetView(): void {
    this.#shown = this.#names = null;
  }

  order(asked: AskedOrder): Failure | null {
    const told = this.tell(asked);
    return isFailure(told) ? told : null;
  }

  /** Like `order`, but it says what came of it. */
  tell(asked: AskedOrder): OrderResult | Failure {
    if (asked.type === 'plan' && (!this.tournament || this.tournament.closed)) {
      const failure = planRefusal(asked.plan) ?? this.#store(begin(asked.plan), () => this.#journal.open(asked));
      return failure ?? { consequences: [] };
    }
    const rehearsed = this.#rehearse(asked);
    if (isFailure(rehearsed)) return rehearsed;
    const { order, after, consequences } = rehearsed;
    return this.#record(order, after) ?? this.followAll() ?? { consequences };
  }

  foresee(asked: AskedOrder): OrderPreview | Failure {
    const rehearsed = this.#rehearse(asked);
    if (isFailure(rehearsed)) return rehearsed;
    const { order, before, consequences } = rehearsed;
    const later = order.type === 'result' ? effectOf(before, order) : null;
    return later && isFailure(later) ? later : { consequences, later };
  }

  vetoAt(table: number): Veto {
    return (step) => this.tournament && tableRefusal(this.tournament, this.#live[table - 1], table, step);
  }

  /** Takes note of a table's results, and then seats whoever should be at it. It fails only if the disk does. */
  follow(table: number): Failure | null {
    const [{ tournament }, heat] = [this, this.#live[table - 1]];
    if (!tournament || !heat) return null;
    const timeline = this.host.timeline(table);
    const news = newsFrom(tournament, heat, table, timeline);
    if (news) return this.#obey(news) ?? this.follow(table);

    // The ids are the tournament's, since a roster that was lost and made again gives the same names other ones.
    const seated = new Map<string, Id>();
    const command = nextStep(tournament, heat, timeline, (id) => {
      const name = this.#nameOf(id) ?? id;
      seated.set(name, id);
      return name;
    });
    if (!command) return null;
    const answer = this.host.enter(table, { command }, { identify: (name) => seated.get(name) ?? name });
    if (!isFailure(answer)) return this.follow(table);
    if (answer.code === 'not-saved') return answer;
    console.warn(`Table ${table} has refused the tournament’s ${command.type} (${answer.code}).`);
    return null;
  }

  followAll(): Failure | null {
    return this.#live.map((_, at) => this.follow(at + 1)).find(Boolean) ?? null;
  }

  readonly #nameOf = (id: Id): string | undefined => {
    const known = (): Named[] => [
      ...(this.tournament?.entrants ?? []),
      ...this.host.settings.roster.flatMap(spellingsOf),
    ];
    return (this.#names ??= new Map(known().map((each) => [each.id, each.name]))).get(id);
  };

  #obey(order: Order): Failure | null {
    const next = this.tournament ? applyOrder(this.tournament, order) : refuseOrder('none-open');
    return isFailure(next) ? next : this.#record(order, next);
  }

  #record(order: Order, next: Tournament): Failure | null {
    const failure = this.#store(next, () => {
      if (order.type === 'enter') this.host.enrol(order.people);
      this.#journal.record(order);
    });
    if (!failure && order.type === 'result') this.host.recordsChanged();
    return failure;
  }

  /** Works an order out, and compares the tournament and its tables before and after it. */
  #rehearse(asked: AskedOrder): (OrderResult & { order: Order; before: Tournament; after: Tournament }) | Failure {
    const behind = this.followAll();
    const { tournament: before } = this;
    if (behind) return behind;
    if (!before || before.closed) return refuseOrder('none-open');
    const order = completeOrder(this.host, before, asked);
    if (isFailure(order)) return order;
    const after = applyOrder(before, order);
    if (isFailure(after)) return after;
    const consequences = [
      ...consequencesOf(before, order, after, (id) => this.#nameOf(id) ?? id),
      ...tableConsequences(before, after, (table) => this.host.timeline(table)),
    ];
    // Whoever asks for just that need not be told.
    return { order, before, after, consequences: asked.type === 'undraw' ? [] : consequences };
  }

  #store(next: Tournament, write: () => void): Failure | null {
    try {
      this.host.replacement.assertDone();
      write();
    } catch (error) {
      return notSaved(error);
    }
    this.#become(next);
    this.host.tournamentChanged();
    return null;
  }

  #become(tournament: Tournament | null): void {
    this.tournament = tournament;
    this.#live = tournament ? liveHeats(tournament) : [];
    this.summary = tournament && !tournament.closed ? summaryOfTournament(tournament, this.#live) : null;
    this.forgetView();
  }
}
