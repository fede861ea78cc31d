import type { Named } from '../../../engine/records/record';
import { applyOrder, planRefusal } from '../../../engine/tournament/apply-order';
import { liveHeats, nextStep, playedOrderFor } from '../../../engine/tournament/at-table';
import { consequencesOf } from '../../../engine/tournament/consequences';
import type { HeatStanding } from '../../../engine/tournament/heat';
import { refuseOrder, type Order } from '../../../engine/tournament/order';
import { placedIn, takenSoFar, withRunningGames, type LiveStandings } from '../../../engine/tournament/provisional';
import { effectOf } from '../../../engine/tournament/result';
import { tableConsequences } from '../../../engine/tournament/table-consequences';
import { tableRefusal } from '../../../engine/tournament/table-refusal';
import { begin, type Id, type Tournament } from '../../../engine/tournament/tournament';
import { tournamentView, type TournamentView } from '../../../engine/tournament/view';
import { isFailure, type Failure } from '../../../protocol/failure';
import type { AskedOrder, OrderPreview, OrderResult, TournamentSummary } from '../../../protocol/tournament';
import { logLines } from '../../../text/log-lines';
import type { Broadcast } from '../broadcast';
import type { DataFolder } from '../folder/data-folder';
import type { Notify } from '../notices';
import { spellingsOf } from '../roster/people';
import type { Veto } from '../tables/table';
import type { Tables } from '../tables/tables';
import { TournamentJournal } from './journal';
import { completeOrder } from './orders';
import { summaryOfTournament } from './summary';

/**
 * Runs the tournament, and keeps its tables in step. They have separate journals, and a power cut may come between
 * two writes, so `follow` compares them to find what is left to do and is safe to run at any time.
 */
export class TournamentRunner {
  tournament: Tournament | null = null;
  summary: TournamentSummary | null = null;

  readonly #journal: TournamentJournal;
  #live: readonly HeatStanding[] = [];
  #shown: { readonly view: TournamentView | null } | null = null;
  #ranked: { view: TournamentView | null; taken: string; answer: LiveStandings } | null = null;
  #names: ReadonlyMap<Id, string> | null = null;

  constructor(
    private readonly folder: DataFolder,
    private readonly tables: Tables,
    notify: Notify,
    private readonly broadcast: Broadcast,
  ) {
    this.#journal = new TournamentJournal(folder.path, notify);
  }

  load(): void {
    this.#setState(this.#journal.restore());
  }

  publish(): void {
    this.broadcast.pushVenue();
    this.broadcast.push({ kind: 'tournament' });
  }

  /** The same object until something changes, so that it is encoded once for all the screens that ask. */
  get shown(): { readonly view: TournamentView | null } {
    return (this.#shown ??= { view: this.tournament && tournamentView(this.tournament, this.#nameOf) });
  }

  get view(): TournamentView | null {
    return this.shown.view;
  }

  /** Ranked again only once a round has been paid somewhere. */
  get standings(): LiveStandings {
    const { view, tournament } = this;
    const tallies = tournament ? takenSoFar(tournament, this.tables.timeline) : [];
    const taken = JSON.stringify(tallies);
    if (this.#ranked?.view === view && this.#ranked.taken === taken) return this.#ranked.answer;
    const standings = withRunningGames(view?.standings ?? [], tallies);
    const answer = { provisional: view?.stage === 'playing', standings, placed: placedIn(standings) };
    this.#ranked = { view, taken, answer };
    return answer;
  }

  refreshNames(): void {
    this.#shown = this.#names = null;
    this.broadcast.push({ kind: 'tournament' });
  }

  order(asked: AskedOrder): Failure | null {
    const told = this.submit(asked);
    return isFailure(told) ? told : null;
  }

  /** Like `order`, but also returns the consequences. */
  submit(asked: AskedOrder): OrderResult | Failure {
    if (asked.type === 'plan' && (!this.tournament || this.tournament.closed)) {
      const failure = planRefusal(asked.plan) ?? this.#store(begin(asked.plan), () => this.#journal.open(asked));
      return failure ?? { consequences: [] };
    }
    const tried = this.#tryOut(asked);
    if (isFailure(tried)) return tried;
    const { order, after, consequences } = tried;
    return this.#record(order, after) ?? this.followAll() ?? { consequences };
  }

  preview(asked: AskedOrder): OrderPreview | Failure {
    const tried = this.#tryOut(asked);
    if (isFailure(tried)) return tried;
    const { order, before, consequences } = tried;
    const later = order.type === 'result' ? effectOf(before, order) : null;
    return later && isFailure(later) ? later : { consequences, later };
  }

  vetoAt(table: number): Veto {
    return (step) => this.tournament && tableRefusal(this.tournament, this.#live[table - 1], table, step);
  }

  /** Records a table's results, then seats whoever should be at it. Fails only if a write does. */
  follow(table: number): Failure | null {
    const [{ tournament }, heat] = [this, this.#live[table - 1]];
    if (!tournament || !heat) return null;
    const timeline = this.tables.timeline(table);
    const news = playedOrderFor(tournament, heat, table, timeline);
    if (news) return this.#apply(news) ?? this.follow(table);

    // Use the tournament's ids, since a rebuilt roster may give the same names different ids.
    const seated = new Map<string, Id>();
    const command = nextStep(tournament, heat, timeline, (id) => {
      const name = this.#nameOf(id) ?? id;
      seated.set(name, id);
      return name;
    });
    if (!command) return null;
    const answer = this.tables.enter(table, { command }, { identify: (name) => seated.get(name) ?? name });
    if (!isFailure(answer)) return this.follow(table);
    if (answer.code === 'not-saved') return answer;
    console.warn(logLines.tableRefused(table, command.type, answer.code));
    return null;
  }

  followAll(): Failure | null {
    return this.#live.map((_, at) => this.follow(at + 1)).find(Boolean) ?? null;
  }

  readonly #nameOf = (id: Id): string | undefined => {
    const known = (): Named[] => [
      ...(this.tournament?.entrants ?? []),
      ...this.tables.roster.people.flatMap(spellingsOf),
    ];
    return (this.#names ??= new Map(known().map((each) => [each.id, each.name]))).get(id);
  };

  #apply(order: Order): Failure | null {
    const next = this.tournament ? applyOrder(this.tournament, order) : refuseOrder('none-open');
    return isFailure(next) ? next : this.#record(order, next);
  }

  #record(order: Order, next: Tournament): Failure | null {
    const failure = this.#store(next, () => {
      if (order.type === 'enter') this.tables.roster.enrol(order.people);
      this.#journal.record(order);
    });
    if (!failure && (order.type === 'enter' || order.type === 'result')) this.broadcast.push({ kind: 'records' });
    return failure;
  }

  /** Works an order out, and compares the tournament and its tables before and after it. */
  #tryOut(asked: AskedOrder): (OrderResult & { order: Order; before: Tournament; after: Tournament }) | Failure {
    const behind = this.followAll();
    const { tournament: before } = this;
    if (behind) return behind;
    if (!before || before.closed) return refuseOrder('none-open');
    const order = completeOrder(this.tables, before, asked);
    if (isFailure(order)) return order;
    const after = applyOrder(before, order);
    if (isFailure(after)) return after;
    const consequences = [
      ...consequencesOf(before, order, after, (id) => this.#nameOf(id) ?? id),
      ...tableConsequences(before, after, this.tables.timeline),
    ];
    // An explicit `undraw` needs no warning that the draw is undone.
    return { order, before, after, consequences: asked.type === 'undraw' ? [] : consequences };
  }

  #store(next: Tournament, write: () => void): Failure | null {
    const failure = this.folder.write(write);
    if (failure) return failure;
    this.#setState(next);
    this.publish();
    return null;
  }

  #setState(tournament: Tournament | null): void {
    this.tournament = tournament;
    this.#live = tournament ? liveHeats(tournament) : [];
    this.summary = tournament && !tournament.closed ? summaryOfTournament(tournament, this.#live) : null;
    this.#shown = this.#names = null;
  }
}
