import type { GameRecord } from '../../../engine/records/record';
import { amended } from '../../../engine/tournament/amend';
import type { OrderOf } from '../../../engine/tournament/order';
import { logLines } from '../../../text/log-lines';
import { sizeOf } from '../../files/disk';
import { causeOf } from '../../files/errors';
import { resultsIn, tournamentJournals } from '../tournament/journal';

type Result = OrderOf<'result'>;

/** The results that organisers have entered in place of a table's own games, from every tournament's journal. */
export class Slips {
  readonly #known = new Map<string, { size: number; results: Result[] }>();

  constructor(
    private readonly data: string,
    private readonly report: (file: string, warning: string) => void,
  ) {}

  /** The same games in the same order, with the corrected results. */
  applyTo(records: GameRecord[], nameOf: (id: string) => string): GameRecord[] {
    const latest = new Map<number, Result>();
    for (const result of tournamentJournals(this.data).flatMap((file) => this.#resultsIn(file))) {
      for (const game of result.games ?? []) latest.set(game, result);
    }
    if (latest.size === 0) return records;

    const covered = new Map<Result, GameRecord[]>();
    for (const record of records) {
      const result = latest.get(record.game);
      if (result?.table === record.table && record.over) covered.set(result, [...(covered.get(result) ?? []), record]);
    }
    const changed = [...covered].flatMap(([{ tallies }, games]) => (tallies ? amended(games, tallies, nameOf) : []));
    const byGame = new Map(changed.map((record) => [record.game, record]));
    return records.map((record) => byGame.get(record.game) ?? record);
  }

  #resultsIn(file: string): Result[] {
    try {
      const [size, known] = [sizeOf(file), this.#known.get(file)];
      const results = known?.size === size ? known.results : resultsIn(file);
      this.#known.set(file, { size, results });
      return results;
    } catch (error) {
      this.report(file, logLines.resultsUnreadable(causeOf(error)));
      return [];
    }
  }
}
