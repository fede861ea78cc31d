import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';
import { oneWay } from './eslint.imports.js';

const source = ['{engine,protocol,text,vision,electron,renderer,scripts}/**/*.{js,ts,svelte}'];
const desktopShell = ['electron/main.ts', 'electron/preload.ts', 'electron/desktop/**/*.ts'];

const typesOnly = (regex, message) => ({ regex, message, allowTypeImports: true });
const noPackages = { regex: '^[^.]', message: 'This folder uses no packages and nothing of Node.' };
const onlyZod = { regex: '^(?!zod$)[^.]', message: 'The protocol uses no package but zod.' };
const noSchemas = typesOnly('/protocol/(?!(failure|limits|roles|sheet|shows)$)', 'Pages don’t bundle the schemas.');
const oneLanguage = typesOnly('/text/(languages|[a-z]{2})(/|$)', 'A page loads only the language that it shows.');
const noElectron = {
  regex: '^electron(-store)?(/|$)',
  message: 'Only main.ts, preload.ts and desktop/ may use Electron: the rest also runs without it.',
};
const noDesktop = { regex: '^(\\.\\.?/)+(desktop/|(main|preload)$)', message: 'That needs Electron.' };
const noFileSystem = {
  regex: '^(node:)?fs(/|$)',
  message: 'Reach files through electron/files/, which waits for one that another program is holding.',
};

const dynamic = (pattern) => ({ selector: `ImportExpression[source.value=/${pattern}/]`, message: 'Not from here.' });
const SENTENCE = '/^[A-Z][a-z]* \\w/';
const noSentences = {
  selector: `:matches(CallExpression[callee.object.name=console], CallExpression[callee.name=orWarn], NewExpression[callee.name=UserError]) > :matches(Literal[value=${SENTENCE}], TemplateLiteral[quasis.0.value.raw=${SENTENCE}])`,
  message: 'Sentences belong in text/.',
};

function layer(files, patterns, ...syntax) {
  return {
    files,
    rules: {
      'no-restricted-imports': ['error', { patterns }],
      'no-restricted-syntax': ['error', noSentences, ...syntax],
    },
  };
}

const imports = [
  { files: source, plugins: { knobel: { rules: { 'one-way': oneWay } } }, rules: { 'knobel/one-way': 'error' } },
  layer(['engine/**/*.ts'], [noPackages], dynamic('.')),
  layer(['protocol/**/*.ts'], [onlyZod], dynamic('.')),
  layer(['text/**/*.ts'], [noPackages, noSchemas], dynamic('.')),
  layer(['vision/**/*.ts'], [noSchemas, { regex: '^node:', message: 'This also runs in a page.' }]),
  layer(
    ['renderer/**/*.{ts,svelte}'],
    [noElectron, noSchemas, oneLanguage, { regex: '^node:', message: 'Pages run without Node.' }],
  ),
  layer(['electron/**/*.ts'], [noElectron, noDesktop, noFileSystem], dynamic('^electron')),
  layer(['electron/files/*.ts'], [noElectron]),
  layer(desktopShell, [noFileSystem]),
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
  imports,
  pureEngine,
);
