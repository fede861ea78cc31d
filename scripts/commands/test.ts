import { tools } from '../checkout/paths.js';
import { prepareDisplay } from '../desktop/test-display';
import { getBrowser } from '../programs/browser';
import { warnOfMissingAddresses } from '../programs/loopback';
import { getSocat } from '../programs/socat';

/** With `long` it runs just the tests that are otherwise left out. */
export default async function test([part]: readonly string[]): Promise<number> {
  // The tests start Node hundreds of times and never use TLS. Extra certificates would be read at every start.
  const env = { KNOBEL_TEST_BROWSER: await getBrowser(), NODE_EXTRA_CA_CERTS: undefined };
  await getSocat();
  await warnOfMissingAddresses();
  const { offScreen, onScreen, hasDesktop } = await prepareDisplay('tests');
  const [files, projects] =
    part === 'long'
      ? [['.long.test.ts'], ['layout', 'served']]
      : [
          ['--exclude', '**/*.long.test.ts'],
          ['chromium', 'electron', ...(hasDesktop ? [] : ['served'])],
        ];
  const failed = await offScreen([tools.vitest, 'run', ...files], env);
  return failed || onScreen([tools.playwright, 'test', ...projects.map((name) => `--project=${name}`)], env);
}
