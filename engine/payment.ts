import { startRound } from './cup';
import { payFouls } from './foul';
import { after } from './game';
import { isAus, isJulie, JULIE, rankedAs, specialsFor, worth } from './hand';
import { endGame, takeLeg, withoutPiles } from './leg';
import { itemAt, startingAt } from './list';
import { bank, largestPile, playerOf, seatOf, withPlayer } from './players';
import type { Game, GameEvent, Hand, Key, Payment, Played, PlayOffFormat, Shown, Switches, Verdict } from './types';

const RECENT_ROUNDS = 6;

export function isUpsetTriple(switches: Switches, best: Hand): boolean {
  return switches.julieTriple > 0 && rankedAs(best, switches) === 'triple';
}

/** Whether a lowest hand of Julie would trigger the Julie and triple rule against `best`. */
export function upsetPossible(switches: Switches, best: Hand): boolean {
  return isUpsetTriple(switches, best) && isJulie(JULIE, switches.specials);
}

/** `hands` must hold at least two hands, best first. */
export function judge(hands: readonly Shown[], switches: Switches): Verdict {
  const top = itemAt(hands, 0);
  const { dice: best, key: winner } = top;
  const built = top.built && { built: top.built };
  const lowest = itemAt(hands, -1);
  if (isUpsetTriple(switches, top) && isJulie(lowest.dice, specialsFor(lowest, switches))) {
    const receiver = itemAt(hands, -2).key;
    return { rule: 'julie-triple', best, ...built, receiver, payer: receiver === winner ? lowest.key : winner };
  }
  return { rule: isAus(best) ? 'aus' : 'lowest', best, ...built, receiver: lowest.key, payer: winner };
}

/** 0 where a leg or the game is lost outright, as to an Aus. */
export function deckelsDue(
  switches: Switches,
  { rule, best, built, due = 0 }: Pick<Verdict, 'rule' | 'best' | 'built' | 'due'>,
): number {
  const price = rule === 'julie-triple' ? switches.julieTriple : best ? worth({ dice: best, built }, switches) : due;
  return price === 'leg' ? 0 : price;
}

/** The most that can be due before the payer's pile is used; null if his pile can't be used at all. */
export function bankCovers(game: Game): number | null {
  const left = bank(game);
  return left > 0 && game.switches.shortBank === 'rest' ? null : left;
}

export function paymentFor(game: Game, verdict: Verdict): Payment {
  const due = deckelsDue(game.switches, verdict);
  const fromBank = Math.min(due, bank(game));
  const payerHolds = verdict.payer === null || bankCovers(game) === null ? 0 : playerOf(game, verdict.payer).deckels;
  const fromPayer = Math.min(due - fromBank, payerHolds);
  const holdsAll = playerOf(game, verdict.receiver).deckels + fromBank + fromPayer === game.switches.deckels;
  return { fromBank, fromPayer, takesLeg: verdict.rule === 'aus' || verdict.rule === 'leg' || holdsAll };
}

function moveDeckels(game: Game, { receiver, payer }: Verdict, { fromBank, fromPayer }: Payment): Game {
  const received = withPlayer(game, receiver, { deckels: playerOf(game, receiver).deckels + fromBank + fromPayer });
  return payer === null
    ? received
    : withPlayer(received, payer, { deckels: playerOf(game, payer).deckels - fromPayer });
}

function nextStarter(game: Game, receiver: Key): Key {
  const from = startingAt(game.players, seatOf(game, receiver) - 1);
  return game.switches.starts === 'receiver' ? receiver : largestPile(from).key;
}

/** Pays, and starts whatever comes next. */
export function settle(game: Game, verdict: Verdict, hands: readonly Shown[], playOff?: PlayOffFormat): Played {
  const payment = paymentFor(game, verdict);
  const seat = seatOf(game, verdict.receiver);
  const events: GameEvent[] = [];
  if (verdict.rule === 'julie-triple') events.push({ type: 'julie-triple', seat });
  const deckels = payment.fromBank + payment.fromPayer;
  if (deckelsDue(game.switches, verdict) > 0) events.push({ type: 'paid', seat, deckels });

  const paid: Game = {
    ...moveDeckels(game, verdict, payment),
    roundsPlayed: game.roundsPlayed + 1,
    lastRound: { ...verdict, ...payment, stage: game.stage, hands, ...(playOff && { playOff }) },
    recent: [
      ...game.recent.slice(1 - RECENT_ROUNDS),
      { receiver: verdict.receiver, deckels, takesLeg: payment.takesLeg },
    ],
    begun: false,
    ...(game.foulsPaid && { foulsPaid: [] }),
  };
  if (verdict.rule === 'game') return endGame(withoutPiles(paid), verdict.receiver);
  return after(
    events,
    payment.takesLeg
      ? takeLeg(paid, verdict.receiver)
      : payFouls(startRound(paid, nextStarter(paid, verdict.receiver))),
  );
}

export function settleHands(game: Game, hands: readonly Shown[], playOff?: PlayOffFormat): Played {
  return settle(game, judge(hands, game.switches), hands, playOff);
}
