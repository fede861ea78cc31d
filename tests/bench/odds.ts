import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { medians } from './measure';

/** Each run has a process of its own, so that neither a cache nor the compiler is warm. */
const cold = (scene) => () =>
  Number(execFileSync(process.execPath, [...process.execArgv, path.join(import.meta.dirname, 'odds-once.ts'), scene]));

export async function* rows() {
  const { usual, slowest, search } = await medians({
    usual: cold('usual'),
    slowest: cold('slowest'),
    search: cold('search'),
  });
  yield { what: 'The odds at the cup under Namibia’s rules, three throws to come', figure: usual, unit: 'ms' };
  yield { what: 'The same, under the slowest house rules', figure: slowest, unit: 'ms' };
  yield { what: 'Baseline: Namibia’s, by trying every command', figure: search, unit: 'ms' };
}
