import { lstatSync, readdirSync } from 'node:fs';
import { join } from 'node:path';

/**
 * The stats of a path and of everything below it. What is missing, or vanishes during the walk, is left out.
 * @param {string} path
 * @returns {import('node:fs').Stats[]}
 */
export function statTree(path) {
  try {
    const stats = lstatSync(path);
    const names = stats.isDirectory() ? readdirSync(path) : [];
    return [stats, ...names.flatMap((name) => statTree(join(path, name)))];
  } catch (error) {
    if (/** @type {NodeJS.ErrnoException} */ (error).code === 'ENOENT') return [];
    throw error;
  }
}
