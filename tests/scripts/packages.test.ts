import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { root } from '../../scripts/checkout/paths.js';

test('each launch of the portable exe unpacks into a folder of its own', () => {
  const settings = fs.readFileSync(path.join(root, 'electron-builder.yml'), 'utf8');
  expect(/^portable:\n(?: .*\n)+/m.exec(settings)?.[0]).toMatch(/^ {2}unpackDirName: true$/m);
});
