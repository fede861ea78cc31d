import { MAX_NAME_LENGTH, type NameFault } from '../../engine/names';
import type { RulesetName } from '../../engine/types';

const blurbs: Readonly<Record<RulesetName, string>> = {
  namibia: 'Also called Generals. Late turns, play-offs, the Julie and triple, and warm gin.',
  knoble: 'As played in England. Up to five players, who must beat the best hand to stop early.',
  schocken: 'The German game. Only ones are kept, and fewer throws win a tie.',
};

const nameFaults: Readonly<Record<NameFault, string>> = {
  empty: 'has nothing to read in it',
  'too-long': `is longer than ${MAX_NAME_LENGTH} characters`,
  'control-character': 'holds a hidden control character: type it afresh',
};

export const consolePhrases = {
  openBoard: 'Open the board',
  pad: 'Score',
  dismiss: 'Dismiss',
  rules: 'Rules',
  blurbs,
  names: 'Players, clockwise',
  namesHint: 'One name a line. A pasted list works too.',
  badName: (name: string, fault: NameFault) => `“${name}” ${nameFaults[fault]}.`,
  start: 'Start the game',
  game: 'Game',
  records: 'Records',
  pages: 'Pages',
  padHint: 'starts a game from the number pad alone.',
};
