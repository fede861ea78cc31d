import { tools } from '../checkout/paths.js';
import { prepareDisplay } from '../desktop/test-display';
import { getBrowser } from '../programs/browser';
import { warnOfMissingAddresses } from '../programs/loopback';
import { getSocat } from '../programs/socat';

/** With `layout` it runs only the sweeps of layout, and otherwise all but those. */
export default async function test([part]: readonly string[]): Promise<number> {
  // The tests start Node hundreds of times and never use TLS. Extra certificates would be read at every start.
  const env = { KNOBEL_TEST_BROWSER: await getBrowser(), NODE_EXTRA_CA_CERTS: undefined };
  await getSocat();
  await warnOfMissingAddresses();
  const { offScreen, onScreen } = await prepareDisplay('tests');
  const playwright = (filter: string): Promise<number> => onScreen([tools.playwright, 'test', filter, '@layout'], env);
  if (part === 'layout') return playwright('--grep');
  return (await offScreen([tools.vitest, 'run'], env)) || playwright('--grep-invert');
}
