import { existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { statTree } from './tree.js';

/** @typedef {Record<string, { version?: string, optional?: boolean }>} Packages */

const sourceFolders = [
  'engine',
  'protocol',
  'text',
  'vision',
  'electron',
  'renderer',
  'resources',
  'docs',
  'scripts/pages',
];
const buildSettings = ['electron.vite.config.ts', 'tsconfig.base.json', 'package.json', 'package-lock.json'];
const outputs = ['out/main/main.cjs', 'out/main/cli.cjs', 'out/preload/preload.cjs', 'out/renderer/index.html'];

/**
 * Goes by npm's own record of what it installed, so that an install made by hand counts too.
 * @param {string} root
 */
export function isInstalled(root) {
  const record = join(root, 'node_modules/.package-lock.json');
  if (!existsSync(record)) return false;
  const installed = packagesIn(record);
  return Object.entries(packagesIn(join(root, 'package-lock.json')))
    .filter(([folder]) => folder.startsWith('node_modules/'))
    .every(([folder, { version, optional }]) =>
      existsSync(join(root, folder)) ? installed[folder]?.version === version : optional,
    );
}

/**
 * A folder's own time counts too, as that is the only trace a deleted file leaves.
 * @param {string} root
 */
export function isBuilt(root) {
  const builtAt = Math.min(
    ...outputs.map((output) => statSync(join(root, output), { throwIfNoEntry: false })?.mtimeMs ?? -Infinity),
  );
  return [...sourceFolders, ...buildSettings]
    .flatMap((source) => statTree(join(root, source)))
    .every(({ mtimeMs }) => mtimeMs <= builtAt);
}

/**
 * @param {string} lockFile
 * @returns {Packages}
 */
function packagesIn(lockFile) {
  /** @type {unknown} */
  const lock = JSON.parse(readFileSync(lockFile, 'utf8'));
  return /** @type {{ packages: Packages }} */ (lock).packages;
}
