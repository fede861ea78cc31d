import type { Named } from '../../engine/records/record';
import { isMadeUp } from '../../text/stand-ins';

/** Those of a table's players who may be offered for another game: no stand-in, and nobody who has been erased. */
export function withoutStandIns<Person extends Named>(people: readonly Person[]): Person[] {
  return people.filter(({ name }) => !isMadeUp(name));
}
