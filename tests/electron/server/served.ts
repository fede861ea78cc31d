import fs from 'node:fs';
import path from 'node:path';
import { onTestFinished } from 'vitest';
import { startServer } from '../../../electron/server/server';
import { freshFolder } from '../folder';
import { Pub } from '../pub';

export const PAGE = '<!doctype html><title>Knobel</title>';

/** A host that has played these steps, behind a server on a free port. */
export async function served(...steps) {
  const pub = new Pub().play(...steps);
  const pages = freshFolder();
  fs.mkdirSync(path.join(pages, 'assets'));
  fs.writeFileSync(path.join(pages, 'index.html'), PAGE);
  fs.writeFileSync(path.join(pages, 'assets/app-1a2b.js'), '');
  fs.writeFileSync(path.join(pages, 'private.txt'), '');
  const { address, close } = await startServer(pub.host, pages, { port: 0 });
  onTestFinished(close);
  return { pub, address, port: new URL(address).port };
}
