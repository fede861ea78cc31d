import { defineConfig } from '@playwright/test';
import { findBrowser } from './scripts/programs/browser';

// Left to itself, Chromium calls home at every start, which is slow and noisy on a closed network.
const quietFlags = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

export default defineConfig({
  testDir: 'tests/e2e',
  testMatch: '*.spec.ts',
  fullyParallel: true,
  workers: 3,
  retries: 0,
  reporter: 'list',
  forbidOnly: Boolean(process.env.CI),
  // One process serves all of a context's pages, so that each finds the script compiled.
  use: { launchOptions: { executablePath: findBrowser(), args: [...quietFlags, '--process-per-site'] } },
  projects: [
    { name: 'chromium', testMatch: '*.browser.spec.ts', grepInvert: /@layout/ },
    { name: 'electron', testIgnore: '*.browser.spec.ts' },
    { name: 'served', testIgnore: ['*.browser.spec.ts', '*.desktop.spec.ts'] },
    { name: 'layout', grep: /@layout/ },
  ],
});
