// ESLint's own rules, and those of its import plug-ins, overlook circles of type imports.
import fs from 'node:fs';
import path from 'node:path';
import ts from 'typescript';

const ROOT = import.meta.dirname;

/** What each folder may import beside itself. The first that fits a file counts. */
const SHARED = ['keys', 'link', 'ui', 'art', 'on-air', 'camera'].map((name) => `renderer/${name}/`);
const BELOW = ['engine/', 'protocol/', 'text/', 'vision/', 'resources/'];
const FOR_SCREENS = [...BELOW, ...SHARED, 'renderer/board/', 'renderer/screen.svelte.ts'];
const MAY_IMPORT = [
  ['engine/', []],
  ['protocol/', ['engine/']],
  ['text/', ['engine/', 'protocol/']],
  ['vision/', ['engine/', 'protocol/']],
  ['electron/files/', BELOW],
  ['electron/', [...BELOW, 'package.json']],
  ...SHARED.map((folder) => [folder, [...BELOW, ...SHARED]]),
  ['renderer/console/', [...FOR_SCREENS, 'renderer/overlay/']],
  ...['board', 'shows', 'phone', 'overlay', 'walk-up'].map((screen) => [`renderer/${screen}/`, FOR_SCREENS]),
  ['renderer/', BELOW],
];

function resolve(from, source) {
  if (!source.startsWith('.')) return undefined;
  const base = path.posix.join(path.posix.dirname(from), source);
  const isFile = (file) => fs.statSync(path.join(ROOT, file), { throwIfNoEntry: false })?.isFile();
  return [`${base}.ts`, base, `${base}/index.ts`].find(isFile) ?? base;
}

const known = new Map();

function importsOf(file) {
  const stats = fs.statSync(path.join(ROOT, file), { throwIfNoEntry: false });
  if (!stats?.isFile()) return [];
  if (known.get(file)?.time !== stats.mtimeMs) {
    const { importedFiles } = ts.preProcessFile(fs.readFileSync(path.join(ROOT, file), 'utf8'));
    known.set(file, {
      time: stats.mtimeMs,
      files: importedFiles.flatMap(({ fileName }) => resolve(file, fileName) ?? []),
    });
  }
  return known.get(file).files;
}

/** The files by which `from` leads to `to`, or undefined. */
function wayBack(from, to, seen) {
  if (from === to) return [to];
  if (seen.has(from)) return undefined;
  seen.add(from);
  for (const next of importsOf(from)) {
    const way = wayBack(next, to, seen);
    if (way) return [from, ...way];
  }
  return undefined;
}

/** Refuses an import against the grain, and one that closes a circle. Types and `import()` count. */
export const oneWay = {
  create(context) {
    const file = path.relative(ROOT, context.filename).replaceAll(path.sep, '/');
    const [own, allowed] = MAY_IMPORT.find(([folder]) => file.startsWith(folder)) ?? ['', []];
    const seen = new Set();
    const check = ({ source }) => {
      const target = typeof source?.value === 'string' && resolve(file, source.value);
      if (!target) return;
      const report = (message) => context.report({ node: source, message });
      if (![own, ...allowed].some((folder) => target.startsWith(folder)))
        return report(`${own} may not import ${target}.`);
      const way = wayBack(target, file, seen);
      if (way) report(`This closes a circle: ${[file, ...way].join(' → ')}.`);
    };
    return { 'ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration, TSImportType': check };
  },
};
