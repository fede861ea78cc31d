import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));
export const cliEntry = join(root, 'out/main/cli.cjs');

/** Each tool's own script, to be run by Node: the wrappers in node_modules/.bin need a shell on Windows. */
export const tools = {
  electronVite: join(root, 'node_modules/electron-vite/bin/electron-vite.js'),
  playwright: join(root, 'node_modules/@playwright/test/cli.js'),
  vitest: join(root, 'node_modules/vitest/vitest.mjs'),
};
