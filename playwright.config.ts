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
  workers: 2,
  retries: 0,
  reporter: 'list',
  forbidOnly: Boolean(process.env.CI),
  use: { launchOptions: { executablePath: findBrowser(), args: quietFlags } },
  projects: [
    { name: 'chromium', testIgnore: '*.desktop.spec.ts' },
    { name: 'electron', testIgnore: '*.browser.spec.ts' },
  ],
});
