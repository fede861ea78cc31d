import type { DiceFault, DiceRemark, Doubt, MonitorLine } from '../../protocol/dice';
import { CLEARED_SECONDS } from '../../protocol/limits';
import { phrase, type Phrasebook } from '../phrasebook';

const faults: Phrasebook<DiceFault, 'code'> = {
  'no-module': ({ detail }) =>
    `Serial dice can’t be used here: their module won’t load (${detail}). Install Knobel again.`,
  missing: ({ path }) => `No dice at ${path}. Plug them in, or pick their port under Serial dice.`,
  busy: ({ path }) => `Another program is using ${path}. Close it. It is often the Arduino serial monitor.`,
  denied: ({ path }) =>
    `No permission to open ${path}. On Linux, add this user to the dialout group, then log in again.`,
  unplugged: () => 'The dice were unplugged. Plug them in again; the keys work meanwhile.',
  silent: () => 'The dice have gone silent. Check their cable and power, or unplug them and plug them in again.',
  failed: ({ path, detail }) =>
    `${path} can’t be opened (${detail}). Check the port and the baud rate under Serial dice.`,
  'camera-missing': ({ path }) => `The camera “${path}” is not there. Plug it in; the keys work meanwhile.`,
  'camera-busy': () => 'Another program is using the camera. Close it. It is often a video call or OBS.',
  'camera-denied': () =>
    'Knobel may not use the camera. Allow it in the system’s privacy settings, or beside the browser’s address bar.',
  'camera-failed': ({ detail }) => `The camera can’t be read (${detail}). Unplug it and plug it in again.`,
  'no-page': () => 'The camera is read only while Knobel’s console or board is open on the PC. Open one.',
};

const fault = (which: DiceFault): string => phrase(faults, 'code', which);

const remarks: Phrasebook<DiceRemark, 'kind', [why: string]> = {
  refused: ({ dice }, why) => `The dice read ${dice.join('-') || 'cocked'}, which was not scored. ${why}`,
  incomplete: ({ dice }) =>
    `Only ${dice.join('-')} came from the dice, so that throw was dropped. Throw again, or type it.`,
  unanswered: ({ dice }) => `The dice read ${dice.join('-')}, which was not scored. Answer first, then type it.`,
  miscounted: ({ dice }) =>
    `The camera sees ${dice.join('-')}, which is not the number of dice that are due. Is one outside the tray?`,
  cleared: ({ name }) => `The tray is clear. ${name} stands, unless the dice fall within ${CLEARED_SECONDS} seconds.`,
  turned: () => 'The sixes seem to have been turned. If so, press +.',
  'not-entered': (_, why) => why,
  crooked: () => 'A die landed crooked, so that throw does not count. Throw again.',
  misread: ({ line }) => `The dice sent “${line}”, which is not a throw. Throw again, or type it.`,
  fault: (remark) => fault(remark.fault),
  reset: () => 'The dice have restarted. If a throw is missing, throw again; if it keeps happening, check their power.',
};

const doubts: Readonly<Record<Exclude<Doubt['kind'], 'next-player'>, string>> = {
  again: 'The same faces as before, and no sign that the dice moved. Were they thrown again?',
  unnamed: 'One die may have been counted twice. Is this what was thrown?',
  handled: 'A die was moved by hand. Is this what was thrown?',
  knocked: 'A die rolled without being picked up, so it may have been knocked. Was it a throw?',
  kept: 'A die stayed or moved when it should not have. Is this what was thrown?',
  unsure: 'The camera is not sure of this. A digit replaces the first die.',
  'put-back': 'This may be a kept one, put back in the tray. Was it a throw?',
  generals: 'Only the final hand counts in this play-off. Score it when the player has finished.',
  overtaken: 'The throw before this one was not scored. If it counted, press − and type both.',
  turned: 'This looks like sixes turned by hand. Was it a throw?',
};

const made: Readonly<Record<MonitorLine['made'], string>> = {
  throw: 'a throw',
  cocked: 'cocked dice',
  alive: 'still there',
  hello: 'hello',
  boot: 'starting up',
  shaking: 'shaking',
  settled: 'come to rest',
  motion: 'moving',
  handling: 'in the hand',
  placed: 'ignored: put down, not thrown',
  crooked: 'landed crooked',
  'die-name': 'a die’s name',
  'end-of-die': 'end of that die’s report',
  'not-rolled': 'ignored: not rolled',
  void: 'ignored: another die was crooked',
  misread: 'misread: not dice',
  other: 'ignored',
  'in-motion': 'ignored: still shaking',
  repeat: 'ignored: a repeat',
  gathering: 'one die of a throw',
  'too-long': 'ignored: over 256 bytes',
  'cut-off': 'ignored: perhaps half a line',
  paused: 'ignored: paused',
  waiting: 'waits for Enter',
  refused: 'does not fit the turn',
};

/** Whatever reads dice: its state on the board and its faults. Also the settings of serial dice. */
export const dice = {
  fault,
  /** `why` is the wording of a refused reading's failure. */
  remark: (remark: DiceRemark, why: string): string => phrase(remarks, 'kind', remark, why),
  made,
  states: { connected: 'Dice connected', paused: 'Dice paused', away: 'Dice not connected' },
  pause: 'Pause the dice',
  resume: 'Resume the dice',
  read: (name: string) => `${name}: the dice read`,
  doubts,
  whose: 'Whose dice are these?',
  notStood: (name: string, hand: string) => `${name} has not stood on ${hand}, so they may be the next player’s.`,
  stood: (name: string) => `The next player’s: ${name} stood`,
  threwAgain: (name: string) => `${name} threw again`,
  accept: 'Score it',
  discard: 'Discard the reading',
  listening: (path: string) => `Listening to ${path}. Ctrl+C stops it.`,

  title: 'Serial dice',
  about: 'Optional. Knobel opens only a port that you choose here.',
  noPorts: 'No serial ports found. Plug the dice in and look again, or type the port’s name.',
  refresh: 'Look again',
  port: 'Port',
  baud: 'Baud rate',
  table: 'Table',
  connect: 'Connect',
  disconnect: 'Disconnect',
  device: (table: number, path: string) => `Table ${table}: ${path}`,
  confirm: 'Each reading waits for Enter',
  monitor: 'Readings from the dice',
  noneConnected: 'Once dice are connected, their readings appear here.',
  nothingYet: 'Nothing yet. Throw the dice. If you see nonsense, the baud rate is wrong.',
};
