import type { Command, Depth, Faces, Move, Roll, Seat, Start } from './types';

type Sent = Command | Roll;

interface Traits<Field extends PropertyKey = string> {
  /**
   * - `play` moves the game on, and `change` alters its seats or piles by hand.
   * - `note` and `aside` alter neither. An `aside` also keeps half-entered dice valid.
   */
  readonly kind: 'start' | 'play' | 'change' | 'note' | 'aside' | 'rewind' | 'roll';
  /** Who the entry is attributed to. `seat` means the player named by the first field in `seats`. */
  readonly actsFor: 'seat' | 'cup' | 'loser' | 'newcomer' | 'nobody';
  /** The fields that hold a seat, or one number per seat. A correction renumbers them. */
  readonly seats: readonly Field[];
  /** Whether it can change Tonight or the history while its game runs. */
  readonly records: boolean;
  /** Its place in a round's line of the log. `hands` is left out once the round's hands are shown. */
  readonly log: 'first' | 'hands' | 'last';
  /** Set for the entries that make up a round: how closely they score it. */
  readonly depth?: Depth;
}

const COMMANDS: { readonly [Type in Sent['type']]: Traits<Extract<keyof (Sent & { type: Type }), string>> } = {
  'new-game': { kind: 'start', actsFor: 'nobody', seats: [], records: true, log: 'first' },
  rematch: { kind: 'start', actsFor: 'nobody', seats: [], records: true, log: 'first' },
  'roll-off': { kind: 'play', actsFor: 'cup', seats: [], records: false, log: 'first', depth: 'dice' },
  starter: { kind: 'play', actsFor: 'seat', seats: ['seat'], records: false, log: 'first' },
  hand: { kind: 'play', actsFor: 'cup', seats: [], records: false, log: 'hands', depth: 'dice' },
  throw: { kind: 'play', actsFor: 'cup', seats: [], records: false, log: 'hands', depth: 'dice' },
  turn: { kind: 'play', actsFor: 'cup', seats: [], records: false, log: 'hands', depth: 'dice' },
  stand: { kind: 'play', actsFor: 'cup', seats: [], records: false, log: 'hands', depth: 'dice' },
  cover: { kind: 'play', actsFor: 'cup', seats: [], records: false, log: 'hands', depth: 'dice' },
  cocked: { kind: 'play', actsFor: 'cup', seats: [], records: false, log: 'first' },
  result: { kind: 'play', actsFor: 'seat', seats: ['loser', 'winner'], records: false, log: 'hands', depth: 'rounds' },
  'took-deckels': {
    kind: 'play',
    actsFor: 'seat',
    seats: ['seat', 'winner'],
    records: false,
    log: 'hands',
    depth: 'rounds',
  },
  'took-leg': { kind: 'play', actsFor: 'seat', seats: ['seat'], records: false, log: 'hands', depth: 'legs' },
  'lost-game': { kind: 'play', actsFor: 'seat', seats: ['seat'], records: false, log: 'hands', depth: 'legs' },
  pass: { kind: 'play', actsFor: 'cup', seats: [], records: false, log: 'first', depth: 'dice' },
  foul: { kind: 'play', actsFor: 'seat', seats: ['seat'], records: false, log: 'last' },
  'play-off': { kind: 'play', actsFor: 'nobody', seats: [], records: false, log: 'first', depth: 'dice' },
  join: { kind: 'change', actsFor: 'newcomer', seats: [], records: true, log: 'last' },
  leave: { kind: 'change', actsFor: 'seat', seats: ['seat'], records: true, log: 'first' },
  rename: { kind: 'change', actsFor: 'seat', seats: ['seat'], records: true, log: 'last' },
  move: { kind: 'change', actsFor: 'seat', seats: ['seat'], records: false, log: 'last' },
  adjust: { kind: 'change', actsFor: 'nobody', seats: ['starter', 'deckels', 'legs'], records: true, log: 'first' },
  bought: { kind: 'note', actsFor: 'loser', seats: [], records: false, log: 'first' },
  'danger-mouse': { kind: 'note', actsFor: 'seat', seats: ['seat'], records: false, log: 'last' },
  hum: { kind: 'aside', actsFor: 'nobody', seats: [], records: false, log: 'first' },
  penalty: { kind: 'aside', actsFor: 'seat', seats: ['seat'], records: true, log: 'first' },
  served: { kind: 'aside', actsFor: 'seat', seats: ['seat'], records: true, log: 'first' },
  correct: { kind: 'rewind', actsFor: 'nobody', seats: [], records: true, log: 'first' },
  undo: { kind: 'rewind', actsFor: 'nobody', seats: [], records: true, log: 'first' },
  redo: { kind: 'rewind', actsFor: 'nobody', seats: [], records: true, log: 'first' },
  roll: { kind: 'roll', actsFor: 'cup', seats: [], records: false, log: 'first' },
};

export function traitsOf({ type }: Sent): Traits {
  return COMMANDS[type];
}

export function isStart(command: Sent): command is Start {
  return traitsOf(command).kind === 'start';
}

export function isMove(command: Sent): command is Move {
  const { kind } = traitsOf(command);
  return kind !== 'start' && kind !== 'rewind' && kind !== 'roll';
}

export function isAside(command: Sent): boolean {
  return traitsOf(command).kind === 'aside';
}

/** The dice of a throw or a roll-off; null for any other command. */
export function facesThrown(command?: Command | null): Faces | null {
  if (command?.type === 'roll-off') return [command.die];
  return command?.type === 'throw' ? command.dice : null;
}

export function seatFields(command: Sent): [field: string, value: Seat | readonly number[] | null | undefined][] {
  return traitsOf(command).seats.map((field) => [field, Reflect.get(command, field) as Seat | undefined]);
}
