import { tools } from '../checkout/paths.js';
import { prepareDisplay } from '../desktop/test-display';
import { getBrowser } from '../programs/browser';
import { warnOfMissingAddresses } from '../programs/loopback';
import { getSocat } from '../programs/socat';

export default async function test(): Promise<number> {
  // The tests start Node hundreds of times and never use TLS. Extra certificates would be read at every start.
  const env = { KNOBEL_TEST_BROWSER: await getBrowser(), NODE_EXTRA_CA_CERTS: undefined };
  await getSocat();
  await warnOfMissingAddresses();
  const { offScreen, onScreen } = await prepareDisplay('tests');
  return (await offScreen([tools.vitest, 'run'], env)) || onScreen([tools.playwright, 'test'], env);
}
