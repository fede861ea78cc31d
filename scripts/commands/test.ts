import { tools } from '../checkout/paths.js';
import { setStage } from '../desktop/stage';
import { getBrowser } from '../programs/browser';
import { getSocat } from '../programs/socat';

/** Runs Vitest and then, if that passed, Playwright. */
export async function test(): Promise<number> {
  const env = { KNOBEL_TEST_BROWSER: await getBrowser() };
  await getSocat();
  const { offScreen, onScreen } = await setStage('tests');
  return (await offScreen([tools.vitest, 'run'], env)) || onScreen([tools.playwright, 'test'], env);
}
