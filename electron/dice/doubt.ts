import { currentTurn } from '../../engine/cup';
import { ones, sameDice } from '../../engine/dice';
import { beats, classOf } from '../../engine/hand';
import { isRefusal } from '../../engine/refusal';
import { advance, type Timeline } from '../../engine/timeline';
import { diceShowing } from '../../engine/turn';
import type { Dice, Entry, Faces } from '../../engine/types';
import type { TableView } from '../../engine/view';
import { diceAtCup, inMidTurn } from '../../engine/view-at-cup';
import type { DiceCommand, Doubt } from '../../protocol/dice';
import { isFailure, type Failure } from '../../protocol/failure';
import { commandFor, couldBeLying, looksTurned, seenKept, without, type Marked, type Reading } from './reading';

export interface CheckedReading {
  readonly command: DiceCommand;
  readonly doubt: Doubt | null;
}

/** Whether the reading was probably a real throw, which a newer reading must not replace. */
export function mayHaveBeenThrown({ kind }: Doubt): boolean {
  return kind === 'next-player' || kind === 'unnamed' || kind === 'handled';
}

/** A camera's reading that replaces an unanswered one says so, unless it has a more pressing question of its own. */
export function overtaking(open: Doubt | null, own: Doubt | null): Doubt | null {
  const pressing = own && ['again', 'turned', 'next-player', 'generals'].includes(own.kind);
  return pressing || open?.kind === 'again' ? own : { kind: 'overtaken' };
}

/** The faces after the last entered throw, including the dice set aside. */
function lastThrown(latest: Entry | null): Faces {
  for (let entry = latest; entry?.earlier; entry = entry.earlier) {
    const { command, earlier } = entry;
    if (command.type === 'roll-off') return [command.die];
    if (command.type === 'hand') return command.dice;
    if (command.type !== 'throw') continue;
    const known = [...(currentTurn(earlier.game)?.kept ?? []), ...(command.keep ?? []), ...command.dice];
    return [...known, ...ones(3 - known.length)];
  }
  return [];
}

/** The hand showing, if a player might well stop on it: a street or better, or one that beats another player's. */
function goodHand(view: TableView): Dice | null {
  const hand = diceShowing(diceAtCup(view));
  if (view.phase !== 'round' || !hand || !view.legal.stand || !view.legal.throw) return null;
  const { specials } = view.switches;
  const beatsOne = view.players.some(
    ({ hand: dice, built }) => dice && beats({ dice: hand }, { dice, built }, view.switches),
  );
  return beatsOne || classOf(hand, specials) !== 'number' ? hand : null;
}

function accepted(timeline: Timeline, command: DiceCommand | Failure): DiceCommand | Failure {
  const tried = isFailure(command) ? null : advance(timeline, command);
  return tried && isRefusal(tried) ? tried : command;
}

/** If the dice that stayed still aren't the expected ones, asks about keeping those instead, if that is legal. */
function checkKept(
  timeline: Timeline,
  view: TableView,
  command: DiceCommand,
  { dice, source, still }: Reading,
): CheckedReading | null {
  if (command.type !== 'throw' || !still) return null;
  const { kept } = diceAtCup(view);
  const aside = [...kept, ...(command.keep ?? [])];
  // A camera doesn't see dice that were set aside beside the tray.
  if (source === 'camera') return couldBeLying(still, aside) ? null : { command, doubt: { kind: 'kept' } };
  if (dice.length === 3 || sameDice(still, aside)) return null;
  const keep = without(still, kept);
  const asTheyLie = keep && accepted(timeline, { ...command, keep });
  return { command: asTheyLie && !isFailure(asTheyLie) ? asTheyLie : command, doubt: { kind: 'kept' } };
}

/** The command for a reading, and any reason to ask the operator first. */
export function checkReading(
  timeline: Timeline,
  view: TableView,
  reading: Reading,
  marked: Marked,
): CheckedReading | Failure {
  // Or the dice would be offered to the next player, below.
  if (view.phase !== 'idle' && view.computersMove) return { code: 'computers-move' };
  const { dice, source } = reading;
  const { kept, thrown } = diceAtCup(view);
  const command = accepted(timeline, commandFor(view, reading, marked ?? seenKept(view, reading)));
  const his = isFailure(command) ? null : command;
  if (his && source === 'camera' && view.phase === 'play-off' && view.playOff?.format?.format === 'generals')
    return { command: his, doubt: { kind: 'generals' } };

  const unnamed = source === 'unnamed';
  const before = lastThrown(timeline.latest);
  const again = reading.doubt === 'again' || (reading.first && couldBeLying(dice, before));
  const leftASix = dice.length === before.length && dice.includes(6);
  const turned = reading.doubt === 'turned' || (unnamed && inMidTurn(view) && leftASix && looksTurned(dice, before));
  if (his && (again || turned)) return { command: his, doubt: { kind: again ? 'again' : 'turned' } };

  // The same player is still throwing if dice are marked or were seen to stay, or two are unchanged (one could be chance).
  const stayed = source === 'camera' && Boolean(reading.still?.length);
  const throwsOn = marked !== null || stayed || (source !== 'named' && his?.type === 'throw' && his.dice.length === 1);
  const hand = dice.length === 3 && !throwsOn && !again && !turned && goodHand(view);
  if (hand) {
    const doubt = { kind: 'next-player', dice, hand, mayBeHis: his !== null } as const;
    return { command: his ?? { type: 'throw', dice, keep: [] }, doubt };
  }

  if (isFailure(command)) return command;
  if (reading.doubt) return { command, doubt: { kind: reading.doubt } };
  // Kept dice were rolled and landed on the same faces. Sixes that were just turned are expected to move.
  const keptRolled = source === 'named' && dice.length === 3 && kept.length > 0 && thrown.length > 0;
  if (keptRolled) return { command, doubt: { kind: 'kept' } };
  return checkKept(timeline, view, command, reading) ?? { command, doubt: null };
}
