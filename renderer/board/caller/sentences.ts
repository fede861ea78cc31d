import { isThree, toHand } from '../../../engine/dice';
import type { Command, GameEvent } from '../../../engine/types';
import type { GameView } from '../../../engine/view';
import type { Text } from '../../../text';
import { nameAt, namePayment } from '../../../text/payment';
import type { GameScene } from '../../link/scene';
import { momentsOf } from '../moments/moment';
import { storyOf } from '../story';

type Told = Pick<GameScene, 'view' | 'text' | 'venue'>;

const SETTLING: readonly GameEvent['type'][] = ['paid', 'leg'];
const ASIDES: readonly Command['type'][] = ['penalty', 'served', 'hum', 'bought', 'danger-mouse'];

/** What was entered, so that the bartender can check it by ear. */
function entered({ undo }: GameView, { words, caller }: Text): string | undefined {
  const { command, name } = undo ?? {};
  if (!name) return undefined;
  if (command?.type === 'throw') return caller.has(name, command.dice.join(' '));
  if (command?.type !== 'hand' || !isThree(command.dice)) return undefined;
  return caller.has(name, words.exactHand(toHand(command.dice)));
}

function inShort(told: Told, events: readonly GameEvent[]): (string | undefined)[] {
  const { view, text } = told;
  const { news, next } = storyOf(told);
  if (view.phase === 'over') return [entered(view, text), news, next];
  const payment = view.lastRound && events.some(({ type }) => SETTLING.includes(type)) ? view.lastRound : null;
  const said = [entered(view, text), payment ? text.story.settled(namePayment(view, payment)) : undefined];
  return said.some(Boolean) || !view.undo ? said : [text.caller.entry(text.entry(view.undo))];
}

function inFull(told: Told): (string | undefined)[] {
  const { news, next } = storyOf(told);
  return [entered(told.view, told.text), news, next];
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
  const said = venue.preferences.caller === 'full' ? [...asides, ...inFull(told)] : inShort(told, events);
  const turn = venue.preferences.caller === 'short' && view.depth === 'dice' && nameAt(view, view.toPlay);
  const isNewTurn = turn && (turn !== view.undo?.name || view.settled);
  return [...said, isNewTurn && text.caller.next(turn)].filter(Boolean).join(' ');
}

/** A voice would read 641 as a number. `sayings` has the spelling to pronounce for each name that needs one. */
export function pronounced(sentences: string, names: readonly string[], sayings: ReadonlyMap<string, string>): string {
  const longestFirst = [...names]
    .sort((a, b) => b.length - a.length)
    .map((name) => name.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&'));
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
