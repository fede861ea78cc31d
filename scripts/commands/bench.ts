import { prepareDisplay } from '../desktop/test-display';

export default async function bench(suites: readonly string[]): Promise<number> {
  const { onScreen } = await prepareDisplay('benchmarks');
  return onScreen(['--import', 'tsx', 'tests/bench/run.ts', ...suites]);
}
