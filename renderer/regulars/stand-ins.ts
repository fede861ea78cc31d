import { foldName } from '../../engine/names';
import type { Named } from '../../engine/records/record';
import { textFor } from '../../text';
import { LANGUAGE_NAMES } from '../../text/voice';

const STAND_INS = LANGUAGE_NAMES.map((language) => textFor('namibia', { language, clean: false }).keys.player);

function isStandIn({ name }: Named): boolean {
  const number = /\d+$/.exec(name);
  return number !== null && STAND_INS.some((player) => foldName(player(Number(number[0]))) === foldName(name));
}

/** "Player 3" is on the roster like anyone else, in whichever language he was seated, but is nobody's regular. */
export function withoutStandIns<Person extends Named>(people: readonly Person[]): Person[] {
  return people.filter((person) => !isStandIn(person));
}
