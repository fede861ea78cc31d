import fs from 'node:fs/promises';
import path from 'node:path';
import { foldName } from '../../../engine/names';
import { textFor } from '../../../text';
import { voiceOf } from '../../../text/voice';
import { causeOf } from '../../files/errors';
import { filesOf, pack, pathsIn, settingsFile, SETTINGS_PATH, type StoredFile } from '../backup/format';
import { replaceFiles } from '../backup/replace';
import { Staging } from '../backup/staging';
import { isFailure, type Failure } from '../failure';
import type { Host } from '../host';
import { namesIn } from '../journal/paths';
import { personWith, spellingsOf } from '../roster/people';
import type { Person } from '../schemas/person';
import { settings } from '../schemas/settings';
import { scrubber, type Erasure } from './scrub';

const hasRoster = settings.pick({ roster: true }).loose();

function standInFor(host: Host): string {
  const { erasedName } = textFor('namibia', voiceOf(host.settings.preferences));
  const taken = new Set(host.settings.roster.flatMap(spellingsOf).map(({ name }) => foldName(name)));
  let number = 1;
  while (taken.has(foldName(erasedName(number)))) number++;
  return erasedName(number);
}

/** His ids stay, so that his games are still known to be nobody's. */
function without(roster: readonly Person[], { spellings, standIn }: Erasure): Person[] {
  return roster.map((person) => {
    if (spellings.every(({ id }) => id !== person.id)) return person;
    const aliases = person.aliases.map(({ id }, at) => ({ id, name: `${standIn}.${at + 2}` }));
    return { ...person, name: standIn, team: null, aliases, erased: true };
  });
}

type Rewrite = (file: StoredFile) => Buffer;

/** Returns the way to rewrite a file of the kind that a backup holds. With nothing to erase, its bytes come back. */
function rewriter(erasure: Erasure): Rewrite {
  const scrub = scrubber(erasure);
  return ({ path, bytes }) => {
    if (path.startsWith('media/')) return bytes;
    const text = bytes.toString();
    const stored = path === SETTINGS_PATH ? hasRoster.parse(JSON.parse(text)) : undefined;
    const scrubbed = scrub(stored ? JSON.stringify({ ...stored, roster: without(stored.roster, erasure) }) : text);
    return scrubbed === text ? bytes : Buffer.from(scrubbed);
  };
}

async function rewriteBackup({ path, bytes }: StoredFile, rewrite: Rewrite): Promise<Buffer> {
  async function* rewritten(): AsyncGenerator<StoredFile> {
    for await (const file of filesOf(bytes)) yield { ...file, bytes: rewrite(file) };
  }
  try {
    return await pack(rewritten());
  } catch (error) {
    throw new Error(`${path} may hold the name, and can’t be read (${causeOf(error)}). Delete that file first`, {
      cause: error,
    });
  }
}

async function* keptFiles({ data, backups }: Host): AsyncGenerator<string> {
  yield* backups.list().map(({ name }) => `backups/${name}`);
  yield* namesIn(data).filter((name) => name.startsWith(`${SETTINGS_PATH}.`));
  for await (const file of pathsIn(data)) if (!file.startsWith('media/')) yield file;
}

/** Takes a person's name out of everything in the data folder: all of it or, after a failure, none. */
export async function erase(host: Host, id: string): Promise<{ name: string } | Failure> {
  const person = personWith(host.settings.roster, id);
  if (isFailure(person)) return person;
  const others = host.settings.roster.filter((other) => other !== person).flatMap(spellingsOf);
  const erasure = {
    spellings: spellingsOf(person),
    others: new Set(others.map((other) => other.id)),
    standIn: standInFor(host),
  };
  const rewrite = rewriter(erasure);
  const staging = new Staging(host.data, 'erase');
  const sizes = new Map<string, number>();

  // Each further pass takes up only the journals that have grown.
  const pass = async (): Promise<() => void> => {
    for await (const name of keptFiles(host)) {
      const at = path.join(host.data, name);
      if (sizes.has(name) && sizes.get(name) === (await fs.stat(at)).size) continue;
      const file = { path: name, bytes: await fs.readFile(at) };
      const bytes = name.startsWith('backups/') ? await rewriteBackup(file, rewrite) : rewrite(file);
      sizes.set(name, file.bytes.length);
      if (bytes !== file.bytes) staging.add({ path: name, bytes });
    }
    return () => staging.add(settingsFile({ ...host.settings, roster: without(host.settings.roster, erasure) }));
  };

  try {
    await replaceFiles(host, staging, pass);
    return { name: erasure.standIn };
  } catch (error) {
    staging.discard();
    return { code: 'not-erased', cause: causeOf(error) };
  }
}
