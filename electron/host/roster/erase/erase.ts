import path from 'node:path';
import { foldName } from '../../../../engine/names';
import { isFailure, type Failure } from '../../../../protocol/failure';
import type { Erased } from '../../../../protocol/roster';
import { localeOf, textFor } from '../../../../text/languages';
import { readFileAsync, sizeOf } from '../../../files/disk';
import { causeOf } from '../../../files/errors';
import { jsonIn } from '../../../files/json';
import type { NamedBytes } from '../../../files/zip';
import { BadBackup, MAX_FILE_MEGABYTES } from '../../backup/format';
import { filesOf, summaryOf } from '../../backup/read';
import type { ReplaceNeeds } from '../../backup/replacement';
import { packed } from '../../backup/save';
import { copyToSecondFolder, earlierSecondFolders } from '../../backup/second-folder';
import { Staging } from '../../backup/staging';
import { filesIn, SETTINGS_PATH, type FileKind } from '../../folder/file-kinds';
import { settingsSchema, type Settings } from '../../settings/format';
import { settingsFiles } from '../../settings/store';
import type { Person } from '../format';
import { erasedAs, personWith, spellingsOf } from '../people';
import { mayHoldName } from './remains';
import { scrubber, type Erasure } from './scrub';

const REWRITTEN: readonly FileKind[] = ['game', 'tournament', 'book', 'set-aside', 'partial'];

const hasRoster = settingsSchema.pick({ roster: true }).loose();

function standInFor({ preferences, roster }: Settings): string {
  const { erasedName } = textFor('namibia', localeOf(preferences));
  const taken = new Set(roster.flatMap(spellingsOf).map(({ name }) => foldName(name)));
  let number = 1;
  while (taken.has(foldName(erasedName(number)))) number++;
  return erasedName(number);
}

function without(roster: readonly Person[], { spellings, standIn }: Erasure): Person[] {
  return roster.map((person) => (spellings.some(({ id }) => id === person.id) ? erasedAs(person, standIn) : person));
}

type Rewrite = (file: NamedBytes) => Buffer;

/** Returns a function that erases the names from a file. It returns the same buffer if there are none. */
function rewriter(erasure: Erasure): Rewrite {
  const scrub = scrubber(erasure);
  return ({ path, bytes }) => {
    if (path.startsWith('media/')) return bytes;
    const text = bytes.toString();
    const stored = path === SETTINGS_PATH ? hasRoster.safeParse(jsonIn(text)).data : undefined;
    const scrubbed = scrub(stored ? JSON.stringify({ ...stored, roster: without(stored.roster, erasure) }) : text);
    return scrubbed === text ? bytes : Buffer.from(scrubbed);
  };
}

/** False for a backup that can't be read, which is left as it is. */
async function stageBackup(file: string, name: string, staging: Staging, rewrite: Rewrite): Promise<boolean> {
  async function* rewritten(): AsyncGenerator<NamedBytes> {
    for await (const each of filesOf(file)) yield { ...each, bytes: rewrite(each) };
  }
  try {
    await staging.add(name, packed(await summaryOf(file), rewritten()));
    return true;
  } catch (error) {
    if (!(error instanceof BadBackup)) throw error;
    staging.drop(name);
    return false;
  }
}

async function eraseEverywhere(needs: ReplaceNeeds, erasure: Erasure): Promise<Erased> {
  const { folder, settings, backups, replacement } = needs;
  const rewrite = rewriter(erasure);
  const staging = new Staging(folder.path, 'erase');
  const sizes = new Map<string, number>();
  const left = new Set(earlierSecondFolders(settings.current.secondFolder));

  // Each further pass takes up only the journals that have grown.
  const pass = async (): Promise<() => void> => {
    for (const { path: name, kind } of filesIn(folder.path)) {
      const file = path.join(folder.path, name);
      if (kind === 'stray' || name.startsWith('logs/')) left.add(file);
      if (!(kind === 'backup' || REWRITTEN.includes(kind)) || sizes.get(name) === sizeOf(file)) continue;
      sizes.set(name, sizeOf(file));
      if (kind === 'backup') {
        if (!(await stageBackup(file, name, staging, rewrite))) left.add(file);
      } else if (sizeOf(file) > MAX_FILE_MEGABYTES * 1e6) left.add(file);
      else {
        const bytes = await readFileAsync(file);
        const scrubbed = rewrite({ path: name, bytes });
        if (scrubbed !== bytes) await staging.add(name, scrubbed);
      }
    }
    return () =>
      staging.addNow(
        settingsFiles(settings.current, { ...settings.current, roster: without(settings.current.roster, erasure) }),
      );
  };

  backups.transfers.sweep(0);
  staging.begin();
  const { waiting } = await replacement.run(staging, pass);
  const stale = backups.names().map(({ name }) => name);
  const elsewhere =
    waiting === null ? await copyToSecondFolder(needs, stale) : [settings.current.secondFolder ?? []].flat();
  const remains: string[] = [];
  for (const file of [...left, ...elsewhere]) if (await mayHoldName(file, scrubber(erasure))) remains.push(file);
  return { name: erasure.standIn, remains, waiting };
}

/** Removes a person's name from all of Knobel's files, or from none if it fails. */
export async function erase(needs: ReplaceNeeds, id: string): Promise<Erased | Failure> {
  const { folder, settings } = needs;
  try {
    return await folder.exclusively(async () => {
      const person = personWith(settings.current.roster, id);
      if (isFailure(person)) return person;
      const others = settings.current.roster.filter((other) => other !== person).flatMap(spellingsOf);
      return eraseEverywhere(needs, {
        spellings: spellingsOf(person),
        others: new Set(others.map((other) => other.id)),
        standIn: standInFor(settings.current),
      });
    });
  } catch (error) {
    return { code: 'not-erased', cause: causeOf(error) };
  }
}
