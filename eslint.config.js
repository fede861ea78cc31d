import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

const source = ['{engine,protocol,text,electron,renderer,scripts}/**/*.{js,ts,svelte}'];
const desktopShell = ['electron/main.ts', 'electron/preload.ts', 'electron/desktop/**/*.ts'];

const folders = (...names) => `^(\\./)?(\\.\\./)+(${names.join('|')})(/|$)`;
const typesOnly = (regex) => ({ regex, allowTypeImports: true, message: 'Only types may be imported from there.' });
const noPackages = { regex: '^[^.]', message: 'This folder uses no packages and nothing of Node.' };
const noTooling = { regex: folders('scripts', 'tests'), message: 'The app does not import its tooling.' };
const noElectron = {
  regex: '^electron(-store)?(/|$)',
  message: 'Only main.ts, preload.ts and desktop/ may use Electron: the rest also runs without it.',
};

const noFileSystem = {
  regex: '^(node:)?fs(/|$)',
  message: 'Reach files through electron/files/, which waits for one that another program is holding.',
};
const noDesktop = typesOnly('^(\\.\\.?/)+(desktop(/|$)|(main|preload)(\\.[jt]s)?$)');

// The import rule can't see `import()`, so that is kept to packages other than Electron.
const noHiddenImport = {
  selector: 'ImportExpression:not([source.value=/^(?!electron)[a-z@]/])',
  message: 'Use a static import, so that its direction can be checked.',
};
const noDynamicImport = { ...noHiddenImport, selector: 'ImportExpression' };

function layer(files, patterns, dynamicImports = noHiddenImport) {
  return {
    files,
    rules: {
      'no-restricted-imports': ['error', { patterns: [noTooling, ...patterns] }],
      'no-restricted-syntax': ['error', dynamicImports],
    },
  };
}

const importDirection = [
  layer(
    ['engine/**/*.ts'],
    [noPackages, { regex: folders('text', 'electron', 'renderer', 'resources'), message: 'The engine stands alone.' }],
    noDynamicImport,
  ),
  layer(
    ['text/**/*.ts'],
    [noPackages, typesOnly(folders('electron')), { regex: folders('renderer'), message: 'The host uses text/ too.' }],
    noDynamicImport,
  ),
  layer(
    ['renderer/**/*.{ts,svelte}'],
    [noElectron, typesOnly(folders('electron')), { regex: '^node:', message: 'Pages run without Node.' }],
  ),
  layer(['electron/**/*.ts'], [noElectron, typesOnly(folders('renderer')), noDesktop, noFileSystem]),
  layer(['electron/files/*.ts'], [noElectron, typesOnly(folders('renderer')), noDesktop]),
  layer(desktopShell, [typesOnly(folders('renderer')), noFileSystem]),
];

const clockAndChance = ['Date', 'performance', 'setTimeout', 'setInterval', 'setImmediate', 'crypto'];
const outsideWorld = ['process', 'console', 'fetch', 'require', 'globalThis'];
const impure = 'The engine is pure: time, dice and I/O come from its caller.';
const pureEngine = {
  files: ['engine/**/*.ts'],
  rules: {
    'no-restricted-globals': [
      'error',
      ...[...clockAndChance, ...outsideWorld].map((name) => ({ name, message: impure })),
    ],
    'no-restricted-properties': ['error', { object: 'Math', property: 'random', message: impure }],
  },
};

export default defineConfig(
  globalIgnores(['out', 'dist', 'test-results', 'playwright-report']),
  js.configs.recommended,
  ts.configs.strict,
  {
    files: source,
    extends: [ts.configs.strictTypeChecked],
    languageOptions: {
      // The same extensions for every file, or TypeScript reloads the project at each change between them.
      parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname, extraFileExtensions: ['.svelte'] },
    },
    rules: {
      // TypeScript checks names, in JavaScript and Svelte too.
      'no-undef': 'off',
      // `import { type A }` would still load the module, and slip past the rules that allow only types.
      '@typescript-eslint/no-import-type-side-effects': 'error',
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/restrict-template-expressions': [
        'error',
        { allowNumber: true, allowAny: false, allowBoolean: false, allowNullish: false, allowRegExp: false },
      ],
    },
  },
  {
    files: source,
    // The English phrases are where the type of every language comes from.
    ignores: ['**/*.js', 'text/en/**'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    extends: [svelte.configs.recommended],
    languageOptions: { globals: globals.browser, parserOptions: { parser: ts.parser } },
  },
  {
    files: ['tests/**/*.{js,cjs,ts}'],
    languageOptions: { globals: globals.node },
    // Playwright reads a fixture's needs from its first parameter, which must be a pattern even when empty.
    rules: { 'no-empty-pattern': ['error', { allowObjectPatternsAsParameters: true }] },
  },
  {
    rules: {
      '@typescript-eslint/no-unused-vars': [
        'error',
        { argsIgnorePattern: '^_', varsIgnorePattern: '^_', ignoreRestSiblings: true },
      ],
    },
  },
  importDirection,
  pureEngine,
);
