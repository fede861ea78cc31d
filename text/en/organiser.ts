import type { Clashes } from '../../engine/tournament/acquaintance';
import type { PlannedRound } from '../../engine/tournament/schedule';

function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** The console's pages for running a tournament. */
export const organiser = {
  run: 'Tournament',
  plan: 'The plan',
  planAbout: 'While it runs, the tournament uses the tables from number 1 up.',
  name: 'Name',
  usualName: 'Knobel night',
  format: 'Format',
  formats: { 'knock-out': 'Knock-out', rounds: 'Fixed rounds' },
  formatsAbout: {
    'knock-out': 'The best at each table go through, down to a final table.',
    rounds: 'Everyone plays each round. Players and teams are ranked over all of them.',
  },
  tableSize: 'Most players at a table',
  games: 'Games in each round',
  through: 'Through from each table',
  throughAbout: 'By default, Knobel advances as many players as it can while finishing in four rounds.',
  toFit: 'To fit the evening',
  rounds: 'Rounds',
  create: 'Set up the tournament',
  changePlan: 'Change the plan',
  savePlan: 'Save the plan',
  schedule: (rounds: number) => `${counted(rounds, 'round')} in all`,
  planned: ({ players, tables, through }: PlannedRound) =>
    `${players} players at ${counted(tables, 'table')}${through === null ? '' : `, ${through} through from each`}`,
  needsEntrants: 'The rounds are shown here once two people have entered.',

  draw: 'Draw the tables',
  drawAgain: 'Draw again',
  undraw: 'Take the draw back',
  start: 'Start the round',
  seed: (seed: number) => `Draw no. ${seed}`,
  clashes: ({ teammates, opponents }: Clashes) =>
    teammates + opponents === 0
      ? 'Nobody sits with a teammate or an earlier opponent.'
      : `Sitting together: ${counted(teammates, 'pair')} of teammates, and ${counted(opponents, 'pair')} who have met.`,
  moveAbout: 'To move someone, pick the name. Then pick another name to swap with, or a table.',
  moveHere: 'Move here',

  tablesDone: (done: number, all: number) => `${done} of ${counted(all, 'table')} finished`,
  holdingUp: 'Holding things up',
  quiet: (minutes: number) => `No entry for ${minutes} min`,
  phones: { connected: 'Phone connected', away: 'Phone not connected', none: 'No phone' },
  sources: { table: 'Finished', stopped: 'Stopped', slip: 'From a slip' },
  scoreHere: 'Score here',
  callTime: 'Call time',
  callTimeAbout:
    'No table starts another game, and unplayed games count by each player’s chance of losing. What should happen to the games in progress?',
  playOut: 'Play them out',
  stopNow: 'Count them as they stand',
  resume: 'Take back the time call',
  ties: {
    through: (table: number) => `Table ${table}: a roll-off for who goes through`,
    prize: () => 'A roll-off for a prize',
    booby: () => 'A roll-off for the booby prize',
    team: () => 'A roll-off for the teams’ prize',
  },
  tieAbout: 'One die each. The highest comes first, the lowest last.',
  boobyAbout: 'One die each. The lowest takes it.',
  saveRollOff: 'Save the roll-off',
  dieNeeded: (name: string) => `Pick the die that ${name} threw.`,
  tiedAgain: 'Players who threw the same roll again.',
  unroll: 'Take back the last roll-off',
  finish: 'Announce the winners',
  close: 'Close the tournament',
  closeAbout: 'The TV goes back to the board. The results stay here until another tournament is set up.',
  closeEarly: 'It has no winners yet, and can’t be opened again.',
  reallyClose: 'Yes, close it',
  cancel: 'Cancel',
  areYouSure: 'Before you do that',
  goAhead: 'Go ahead',
  tv: 'The TV shows',

  entrants: 'Entrants',
  onward: 'To the tournament',
  enter: 'Enter',
  enterAbout: 'Two people of the same name need something to tell them apart, such as an initial.',
  enterAll: (count: number) => `Enter all ${count}`,
  withdraw: 'Withdraw',
  withdrawOne: (name: string) => `Withdraw ${name}`,
  comeBack: 'Enter again',
  lateAbout: 'A latecomer joins a table at its next game. Games they missed, including one in progress, count as lost.',

  printouts: 'Draw and results',
  noPrintouts: 'Once a tournament’s tables are drawn, its lists can be printed and saved here.',
  slips: 'Slips',
  slipAbout: 'Tally each player’s figures, and hand this in with their totals.',
  enterResult: 'Enter the result',
  correctResult: 'Correct the result',
  resultAbout:
    'Each player’s totals from the games they played. They replace what was scored at the table. Missed games are added as losses.',
  saveResult: 'Save the result',
  dropSlip: 'Use the table’s own games',
  resultSaved: (table: number) => `The result of table ${table} is saved.`,
  effect: {
    none: 'The same players go on, so the later draws stand. The standings change.',
    undeserving: (names: string) => `No longer through, but drawn in the next round: ${names}.`,
    deserving: (names: string) => `Now through, but not in the next round: ${names}.`,
    tied: (names: string) => `Now level for the last place through: ${names}.`,
    choice: (rounds: number, started: boolean) =>
      `Keep the later draws as they are, or discard ${counted(rounds, 'round')}${started ? ', with what has been played there,' : ''} and draw again.`,
    keep: 'Save, and keep the draws',
    discard: 'Save, and discard them',
  },
};
