import { setStage } from '../desktop/test-display';

export async function bench(suites: readonly string[]): Promise<number> {
  const { onScreen } = await setStage('benchmarks');
  return onScreen(['--import', 'tsx', 'tests/bench/run.ts', ...suites]);
}
