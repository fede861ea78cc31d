import { count, digits, sameDice } from '../../engine/dice';
import { AUS, beats, classOf } from '../../engine/hand';
import { bestOption, type Option } from '../../engine/odds/options';
import { diceShowing } from '../../engine/turn';
import type { Dice, Seat } from '../../engine/types';
import type { GameView } from '../../engine/view';
import { diceAtCup, playerAtCup } from '../../engine/view-at-cup';
import type { Text } from '../../text';
import type { Reason } from '../../text/en/walk-up';

/** Null for the visitor, if he is the only human. */
export function who({ players }: GameView, seat: Seat | null): string | null {
  const player = players[(seat ?? 0) - 1];
  const alone = players.filter(({ computer }) => !computer).length === 1;
  return !player || (alone && !player.computer) ? null : player.name;
}

/** A plain number goes by its digits, even one that has a nickname. */
export function handName({ switches }: Pick<GameView, 'switches'>, dice: Dice, { words }: Text): string {
  return classOf(dice, switches.specials) === 'number' ? digits(dice) : words.exactHand(dice);
}

function reasonFor(view: GameView, { move, keep, risk }: Option): Reason {
  if (move === 'turn') return 'sixes';
  if (move === 'throw') return keep.length === 0 ? 'low' : count(keep, 1) === keep.length ? 'ones' : 'high';
  if (risk === 0) return 'safe';
  return view.limit === null && view.legal.throw ? 'limit' : 'good';
}

export function adviceLine(view: GameView, { walkUp }: Text, advice = bestOption(view)): string {
  return advice ? walkUp.advice(advice, reasonFor(view, advice)) : '';
}

/** The hand that the player at the cup must top, to leave the last place to someone else. */
function lowestHand({ players, standings }: GameView): Dice | null {
  return players[(standings.lowest ?? standings.best ?? 0) - 1]?.hand ?? null;
}

function task(view: GameView, text: Text): string {
  const [name, toBeat] = [who(view, view.toPlay), lowestHand(view)];
  if (playerAtCup(view)?.turn?.state === 'turned') return text.walkUp.turned(name);
  if (toBeat && sameDice(toBeat, AUS)) return text.walkUp.toMatch(name);
  return toBeat && view.limit
    ? text.walkUp.toBeat(name, handName(view, toBeat, text), view.limit)
    : text.walkUp.starts(name);
}

function payment(view: GameView, text: Text): string[] {
  const { lastRound: round, switches } = view;
  if (!view.settled || !round?.best) return [];
  const { walkUp } = text;
  const loser = who(view, round.receiver);
  const [last, above] = [...round.hands].reverse();
  const tie =
    last && above && sameDice(last.dice, above.dice)
      ? [walkUp.tie(last.throws === above.throws || switches.ties === 'earlier')]
      : [];
  if (round.rule === 'aus') return [[walkUp.outright(loser), ...tie].join(' ')];
  const takes = walkUp.takes(loser, round.fromBank + round.fromPayer, handName(view, round.best, text));
  if (view.phase === 'over') return [...tie, `${takes} ${walkUp.hasAll(switches.deckels)}`];
  const emptied = round.fromBank > 0 && view.bank === 0 ? [walkUp.bankEmpty] : [];
  return [takes, ...tie, ...(round.number === 1 ? [walkUp.deckelsMean(switches.deckels)] : []), ...emptied];
}

/** What to say now, one sentence after another. With `advice`, the player at the cup is being coached. */
export function coachLines(view: GameView, text: Text, advice: Option | null): string[] {
  const { walkUp } = text;
  const dice = diceShowing(diceAtCup(view));
  if (!dice) return [...payment(view, text), ...(view.phase === 'over' ? [] : [task(view, text)])];

  const name = who(view, view.toPlay);
  const threw = walkUp.threw(name, handName(view, dice, text));
  if (advice) return [threw, adviceLine(view, text, advice)];
  const toBeat = lowestHand(view);
  if (!toBeat) return [threw];
  return [
    `${threw} ${beats({ dice }, { dice: toBeat }, view.switches) ? walkUp.isSafe(name) : walkUp.notEnough(handName(view, toBeat, text))}`,
  ];
}
