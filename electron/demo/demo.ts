import type { GameEvent } from '../../engine/types';
import { isFailure } from '../../protocol/failure';
import type { Answer } from '../../protocol/table';
import { textAt } from '../../text/languages';
import { terminal } from '../../text/terminal';
import type { Scoring } from '../host/scoring';
import type { Tables } from '../host/tables/tables';
import { report, standings } from '../terminal/report';
import { nextCommand } from './player';

const TABLE = 1;

/** Events that only move the dice, and so need no time on the board. */
const SLIGHT: readonly GameEvent['type'][] = ['drawn', 'turned', 'lifted'];

function pauseAfter({ table, events }: Answer): number {
  if (table.phase === 'over') return 12_000;
  return events.every(({ type }) => SLIGHT.includes(type)) ? 600 : 3000;
}

/** Plays game after game on table 1, telling each round, until the returned function is called. */
export function playDemo(
  { tables, scoring }: { tables: Tables; scoring: Scoring },
  print: (line: string) => void,
): () => void {
  let timer: NodeJS.Timeout | undefined;
  const step = (): void => {
    const before = tables.view(TABLE);
    const answer = scoring.submit(TABLE, { command: nextCommand(before) });
    if (isFailure(answer)) {
      print(textAt(before).failure(answer));
      timer = setTimeout(step, 3000);
      return;
    }
    const ending = answer.table.phase === 'over' ? ['', ...standings(answer.table), ''] : [];
    for (const line of [...report(before, answer), ...ending]) print(line);
    timer = setTimeout(step, pauseAfter(answer));
  };
  print(terminal.demoGame);
  step();
  return () => clearTimeout(timer);
}
