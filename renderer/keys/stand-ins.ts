import type { Named } from '../../engine/records/record';
import { madeUpNameTests, type MadeUpNames } from '../../text/made-up-names';

const { isMadeUp } = madeUpNameTests(
  Object.values(import.meta.glob<MadeUpNames>('../../text/*/made-up-names.ts', { eager: true, import: 'madeUpNames' })),
);

/** Drops placeholder names and erased players, who should not be offered for another game. */
export function withoutStandIns<Person extends Named>(people: readonly Person[]): Person[] {
  return people.filter(({ name }) => !isMadeUp(name));
}
