import type { Words } from '../vocabulary';
import { list } from './counts';

/** The roster on the console, and picking from it for a seat. */
export const regulars = (_w: Words) => ({
  title: 'Regulars',
  search: 'Find a name or a team',
  count: (found: number, all: number) => (found === all ? `${all} in all` : `${found} of ${all}`),
  none: 'No regulars yet. Everyone who plays under their own name is added here.',
  noMatch: 'Nobody matches. Try a shorter part of the name.',
  showMore: (left: number) => `Show more (${left} to go)`,
  games: (games: number) => (games === 1 ? '1 game' : `${games} games`),
  alsoSpelt: (names: readonly string[]) => `Also spelt ${list(names)}`,
  retired: 'Retired',
  cancel: 'Cancel',

  name: 'Name',
  team: 'Team',
  noTeam: 'None',
  save: 'Save',
  saved: (name: string) => `${name} is saved.`,
  nameNeeded: 'A name can’t be empty. Type one, then save.',

  retiring: 'Retiring',
  retireAbout: 'A retired player is no longer offered for new games. Their results are kept.',
  retire: 'Retire',
  bringBack: 'Bring back',
  hasRetired: (name: string) => `${name} is retired.`,
  isBack: (name: string) => `${name} is back.`,

  merging: 'One person, two spellings',
  mergeAbout: 'Their games count together from then on. They can be separated again.',
  otherSpelling: 'Find the other spelling',
  whichStays: (one: string, other: string) => `${one} and ${other} are one person. Which name stays?`,
  keep: (name: string) => `Keep ${name}`,
  merged: (from: string, into: string) => `${from} is now another spelling of ${into}.`,
  spellingAbout: 'Another spelling. If you separate it, it keeps the games played under that name.',
  separate: 'Separate',
  separated: (name: string) => `${name} is a separate person again.`,

  erasing: 'Erasing',
  eraseAbout: 'Takes the name out of everything that Knobel keeps.',
  erase: 'Erase…',
  askErase: (name: string) => `Erase ${name} for good?`,
  eraseEffects: [
    'The name, in all its spellings, is removed from every stored game and every kept backup.',
    'The results stay, under a stand-in name.',
    'This can’t be undone.',
    'Backups and exports that were saved elsewhere are not changed.',
  ],
  reallyErase: 'Erase for good',
  working: (name: string) => `Erasing ${name}. With many games stored, this takes a while.`,
  remains: (places: readonly string[]) =>
    `The name may still be in files that Knobel didn’t write or can’t read. Check these yourself: ${places.join(', ')}`,
  erased: (standIn: string) => `The name is erased. The stored games now say “${standIn}”.`,

  whoPlays: 'Who plays? Pick them clockwise',
  seated: (seat: number, name: string) => `${seat}. ${name}`,
  hasSeat: (name: string) => `${name} has a seat already.`,
  takeBack: 'Remove the last one',
  turnPage: (page: number, pages: number) => `More (${page} of ${pages})`,
  allSeated: 'Every regular has a seat already. Type a new name instead.',
});
