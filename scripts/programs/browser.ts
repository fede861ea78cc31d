import { chromium } from '@playwright/test';
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { tools } from '../checkout/paths.js';
import { runStep } from '../processes/child.js';
import { findOnPath, installFromSystem, type Program } from './system';

const browser: Program = {
  // The headless shell opens a page in half the time.
  commands: [
    'chromium-headless-shell',
    'chromium',
    'chromium-browser',
    'google-chrome',
    'google-chrome-stable',
    'chrome',
  ],
  debianPackage: 'chromium-headless-shell',
};

/** A browser that is already here: the one the user named, one on PATH, or Playwright's own. */
export function findBrowser(): string | undefined {
  const named = process.env.KNOBEL_TEST_BROWSER;
  if (named) return named;
  const onPath = browser.commands.flatMap((command) => findOnPath([command]) ?? []);
  return [...onPath, chromium.executablePath()].find(starts);
}

export async function getBrowser(): Promise<string> {
  return findBrowser() ?? (await downloadBrowser()) ?? installFromSystem(browser);
}

async function downloadBrowser(): Promise<string | undefined> {
  console.error("There is no browser on PATH. Downloading Playwright's, which can take a few minutes…");
  // Playwright tries several times, by default for half a minute each, and prints a stack trace for every one.
  const env = { PLAYWRIGHT_DOWNLOAD_CONNECTION_TIMEOUT: '10000', ...process.env };
  const install = [tools.playwright, 'install', '--no-shell', 'chromium'];
  const downloaded = await runStep(process.execPath, install, { env, stdio: 'ignore' });
  if (!downloaded) console.error('The download failed; `npx playwright install chromium` shows why.');
  return findBrowser();
}

// On Linux a browser can be there and not run: a download that lacks libraries, or Ubuntu's stub for its snap.
function starts(path: string): boolean {
  return process.platform === 'linux' ? spawnSync(path, ['--version']).status === 0 : existsSync(path);
}
