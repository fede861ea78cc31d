import { MAX_NAME_LENGTH, type NameFault } from '../../engine/names';
import type { RulesetName } from '../../engine/types';

const blurbs: Readonly<Record<RulesetName, string>> = {
  namibia: 'Also called Generals. Late turns, play-offs, the Julie and triple, and warm gin.',
  knoble: 'As played in England. Up to five players, who must beat the best hand to stop early.',
  schocken: 'The German game. Only ones are kept, and fewer throws win a tie.',
};

const nameFaults: Readonly<Record<NameFault, string>> = {
  empty: 'has no visible characters',
  'too-long': `is longer than ${MAX_NAME_LENGTH} characters`,
  'control-character': 'contains a hidden character. Type it again',
};

export const consolePhrases = {
  openBoard: 'Open the board',
  pad: 'Score',
  dismiss: 'Dismiss',
  rules: 'Rules',
  blurbs,
  names: 'Players, clockwise',
  namesHint: 'One name per line. You can paste a list.',
  badName: (name: string, fault: NameFault) => `“${name}” ${nameFaults[fault]}.`,
  start: 'Start the game',
  game: 'Game',
  currentGame: 'Current game',
  club: 'Club',
  sections: 'Sections',
  welcome: {
    title: 'Welcome to Knobel',
    about: 'Three quick questions. You can change the answers later under Settings.',
    name: 'Your pub or club',
    save: 'Done',
    skip: 'Skip this',
  },
  help: { title: 'Help', contents: 'Contents', version: (version: string) => `Knobel ${version}` },
  padHint: 'starts a game from the number pad alone.',
};
