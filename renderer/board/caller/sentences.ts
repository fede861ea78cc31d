import escapeRegExp from 'escape-string-regexp';
import { isThree, toHand } from '../../../engine/dice';
import type { Command, Dice, GameEvent } from '../../../engine/types';
import type { GameView } from '../../../engine/view';
import type { Text } from '../../../text';
import { nameAt, namePayment } from '../../../text/payment';
import type { GameScene } from '../../link/scene';
import { knowsTurn } from '../depth';
import { momentsOf } from '../moments/moment';
import { storyOf } from '../story';

type Told = Pick<GameScene, 'view' | 'text' | 'venue'>;

const SETTLING: readonly GameEvent['type'][] = ['paid', 'leg'];
const ASIDES: readonly Command['type'][] = ['penalty', 'served', 'hum', 'bought', 'danger-mouse'];

/** The board's lines don't mention these. */
const UNTOLD: readonly Command['type'][] = ['new-game', 'rematch', 'starter', 'turn', 'stand', 'cover'];

/** The hand that the last entry has left him with, if it ended his turn. */
function finalHand({ players, settled, lastRound }: GameView, name: string): Dice | null {
  const seat = 1 + players.findIndex((player) => player.name === name);
  return (settled ? lastRound?.hands.find((hand) => hand.seat === seat)?.dice : players[seat - 1]?.hand) ?? null;
}

/** What was entered, so that the bartender can check it by ear. */
function entered(view: GameView, { words, caller, entry }: Text): string[] {
  const { undo } = view;
  if (!undo) return [];
  const [{ command }, name] = [undo, undo.name ?? ''];
  if (command.type === 'hand' && isThree(command.dice))
    return [caller.has(name, words.exactHand(toHand(command.dice)))];
  const hand = ['throw', 'turn', 'stand'].includes(command.type) && finalHand(view, name);
  return [
    ...(command.type === 'throw' ? [caller.has(name, command.dice.join(' '))] : []),
    ...(UNTOLD.includes(command.type) ? [caller.entry(entry(undo))] : []),
    ...(hand ? [caller.makes(words.exactHand(hand))] : []),
  ];
}

function inShort(told: Told, paid: boolean): (string | undefined)[] {
  const { view, text } = told;
  const payment = paid && view.lastRound ? [text.story.settled(namePayment(view, view.lastRound))] : [];
  const said = view.phase === 'over' ? inFull(told, paid) : [...entered(view, text), ...payment];
  return said.some(Boolean) || !view.undo ? said : [text.caller.entry(text.entry(view.undo))];
}

/** The board keeps a payment up until the next hand, but it is spoken only once. */
function inFull(told: Told, paid: boolean): (string | undefined)[] {
  const { news, next } = storyOf({ ...told, view: { ...told.view, settled: told.view.settled && paid } });
  return [...entered(told.view, told.text), news, next];
}

/** What the caller says of the command that has just been entered. */
export function sentencesFor(told: Told, events: readonly GameEvent[]): string {
  const { view, text, venue } = told;
  const moments = momentsOf({ table: view, events }, text).filter(({ kind }) =>
    ['hum', 'gin', 'warning'].includes(kind),
  );
  const asides = moments.flatMap(({ lines }) => (lines ? `${lines[0]}.` : []));
  // A forfeit or a hum leaves the game as it was, and that has been told already.
  if (view.undo && ASIDES.includes(view.undo.command.type))
    return asides.join(' ') || text.caller.entry(text.entry(view.undo));
  const paid = events.some(({ type }) => SETTLING.includes(type));
  const said = venue.preferences.caller === 'full' ? [...asides, ...inFull(told, paid)] : inShort(told, paid);
  const turn = venue.preferences.caller === 'short' && knowsTurn(view, view.depth) && nameAt(view, view.toPlay);
  const isNewTurn = turn && (turn !== view.undo?.name || view.settled);
  return [...said, isNewTurn && text.caller.next(turn)].filter(Boolean).join(' ');
}

/** A voice would read 641 as a number. `sayings` has the spelling to pronounce for each name that needs one. */
export function pronounced(sentences: string, names: readonly string[], sayings: ReadonlyMap<string, string>): string {
  const longestFirst = [...names].sort((a, b) => b.length - a.length).map(escapeRegExp);
  const pattern = new RegExp(
    `(^|[^\\p{L}\\p{N}])(?:(${longestFirst.join('|')})(?=s?(?:$|[^\\p{L}\\p{N}]))|([1-6]{3})(?!\\d))`,
    'gu',
  );
  return sentences.replace(
    pattern,
    (_, before: string, name?: string, dice?: string) =>
      before + (name === undefined ? Array.from(dice ?? '').join(' ') : (sayings.get(name) ?? name)),
  );
}
