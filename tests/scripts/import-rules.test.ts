import { ESLint } from 'eslint';
import ts from 'typescript-eslint';
import { expect, test } from 'vitest';
import { root } from '../../scripts/checkout/paths.js';

// These files exist only as text, so TypeScript's project can't know them.
const eslint = new ESLint({
  cwd: root,
  overrideConfig: ts.configs.disableTypeChecked,
  ruleFilter: ({ ruleId }) => /no-restricted-|no-import-type-side-effects|one-way/.test(ruleId),
});

async function complaintsAbout(filePath: string, code: string) {
  const text = filePath.endsWith('.svelte') ? `<script lang="ts">${code}</script>` : code;
  const results = await eslint.lintText(text, { filePath });
  return results.flatMap(({ messages }) => messages.map(({ ruleId }) => ruleId));
}

test.each([
  ['engine/a.ts', "import { z } from 'zod'"],
  ['engine/a.ts', "import fs from 'node:fs'"],
  ['engine/a.ts', "import type { A } from '../text/a'"],
  ['engine/a.ts', "await import('zod')"],
  ['engine/a.ts', 'Date.now()'],
  ['engine/a.ts', 'Math.random()'],
  ['text/a.ts', "import { a } from '../electron/host/a'"],
  ['text/a.ts', "import type { A } from '../renderer/a'"],
  ['renderer/board/A.svelte', "import { a } from '../../electron/host/a'"],
  ['renderer/a.ts', "import { type A } from '../protocol/table'"],
  ['renderer/a.ts', "import type { A } from '../electron/host/a'"],
  ['renderer/a.ts', "await import('../electron/host/a')"],
  ['renderer/a.ts', "import { echo } from '../protocol/table'"],
  ['renderer/a.ts', "import { textFor } from '../text/languages'"],
  ['renderer/keys/a.ts', "import type { A } from '../board/a'"],
  ['renderer/phone/a.ts', "import { a } from '../console/a'"],
  ['text/a.ts', "import type { A } from '../electron/host/a'"],
  ['protocol/a.ts', "import type { Text } from '../text'"],
  ['electron/files/a.ts', "import type { A } from '../host/a'"],
  ['electron/host/a.ts', "console.warn('The disk is slow.')"],
  // Circles: of values, of types, and through a Svelte file.
  ['engine/dice.ts', "import { play } from './play'"],
  ['engine/types.ts', "import type { TableView } from './view'"],
  ['renderer/board/seat.ts', "import type Board from './Board.svelte'"],
  ['renderer/a.ts', "import { ipcRenderer } from 'electron'"],
  ['electron/main.ts', "import { a } from '../renderer/a'"],
  ['electron/host/a.ts', "import Store from 'electron-store'"],
  ['electron/host/a.ts', "await import('electron')"],
  ['electron/host/a.ts', "import fs from 'node:fs'"],
  ['electron/desktop/a.ts', "import fs from 'node:fs/promises'"],
  ['electron/cli.ts', "import { a } from './desktop/a'"],
])('%s may not: %s', async (file, code) => {
  expect(await complaintsAbout(file, code)).toEqual([expect.stringMatching(/no-restricted-|side-effects|one-way/)]);
});

test.each([
  ['engine/a.ts', "import { b } from './b'"],
  ['text/a.ts', "import { a } from '../engine/a'"],
  ['text/a.ts', "import type { Venue } from '../protocol/venue'"],
  ['renderer/board/A.svelte', "import { isFailure } from '../../protocol/failure'"],
  ['renderer/board/A.svelte', "import { a } from '../../text/a'"],
  ['electron/files/a.ts', "import fs from 'node:fs'"],
  ['electron/host/a.ts', "import Conf from 'conf'"],
  ['electron/host/a.ts', "await import('serialport')"],
  ['electron/main.ts', "import { a } from './desktop/a'"],
  ['electron/desktop/a.ts', "import { app } from 'electron'"],
])('%s may: %s', async (file, code) => {
  expect(await complaintsAbout(file, code)).toEqual([]);
});
