import { count, ones, toHand } from './dice';
import { beats, handOf, isAus, type Order } from './hand';
import { keepForCover, keepForThrow, setAside } from './keeping';
import { MAX_THROWS } from './limits';
import { isRefusal } from './refusal';
import type { CommandOf, Dice, Faces, Hand, Key, Refusal, Switches, Turn } from './types';

/** The rules and round state that decide what a player may do in his turn. */
export interface Terms {
  readonly switches: Switches;
  readonly limit: number;
  readonly starter: boolean;
  readonly opening: boolean;
  readonly bestSoFar: Hand | null;
}

export type TurnMove = CommandOf<'hand' | 'throw' | 'turn' | 'stand' | 'cover'>;

export function freshTurn(key: Key): Turn {
  return { key, state: 'fresh', throws: 0, kept: [], thrown: [] };
}

export function diceShowing({ kept, thrown }: Pick<Turn, 'kept' | 'thrown'>): Dice | null {
  return thrown.length > 0 ? toHand([...kept, ...thrown]) : null;
}

export function handShowing(turn: Pick<Turn, 'kept' | 'thrown' | 'built'>, order: Order): Hand | null {
  const dice = diceShowing(turn);
  return dice && handOf(dice, turn.built ?? turn.kept.length > 0, order);
}

export function finalHand(turn: Turn): Dice | null {
  return turn.state === 'done' || turn.state === 'stood' ? diceShowing(turn) : null;
}

export function hasThrowLeft(turn: Turn, terms: Terms): boolean {
  return !terms.opening && turn.throws < terms.limit;
}

function holdsSixes(turn: Turn): boolean {
  return count(turn.thrown, 6) >= 2;
}

export function mayTurn(turn: Turn, terms: Terms): boolean {
  const { bonusThrow, lateTurn } = terms.switches;
  const earnsBonus = bonusThrow === 'always' || (bonusThrow === 'third' && turn.throws === MAX_THROWS);
  return holdsSixes(turn) && (hasThrowLeft(turn, terms) || earnsBonus || (terms.opening && terms.starter && lateTurn));
}

/** The hand that a player must beat before he may stop with a throw left. */
export function handToBeat({ switches, bestSoFar, opening }: Terms): Hand | null {
  return switches.mustBeat && !opening ? bestSoFar : null;
}

function end(turn: Turn, terms: Terms): Turn {
  const askedLater = !terms.opening && terms.starter && terms.switches.lateTurn && holdsSixes(turn);
  return { ...turn, state: askedLater ? 'stood' : 'done' };
}

function stop(turn: Turn, terms: Terms): Turn | Refusal {
  const [hand, best] = [handShowing(turn, terms.switches), handToBeat(terms)];
  const tooLow = hand && best && !isAus(hand.dice) && hasThrowLeft(turn, terms) && !beats(hand, best, terms.switches);
  return tooLow ? { code: 'must-beat', best: best.dice } : end(turn, terms);
}

function enterHand({ built: _, ...turn }: Turn, terms: Terms, move: CommandOf<'hand'>): Turn | Refusal {
  const { dice, throws = terms.limit } = move;
  const { built } = handOf(dice, move.built, terms.switches);
  if (!terms.opening && throws > terms.limit) return { code: 'over-limit', limit: terms.limit };
  return stop(
    { ...turn, throws: terms.opening ? turn.throws : throws, kept: [], thrown: dice, ...(built && { built }) },
    terms,
  );
}

/** Dice that are already showing may be thrown again only with a throw left. */
export function mayThrow(turn: Turn, terms: Terms): boolean {
  return turn.thrown.length === 0 || hasThrowLeft(turn, terms);
}

function throwDice(turn: Turn, terms: Terms, move: CommandOf<'throw'>): Turn | Refusal {
  if (!mayThrow(turn, terms)) return { code: 'no-throw-left' };
  const keep = keepForThrow(turn, terms.switches, move);
  if (isRefusal(keep)) return keep;

  const throws = hasThrowLeft(turn, terms) ? turn.throws + 1 : turn.throws;
  const next: Turn = { ...turn, state: 'showing', throws, kept: setAside(turn, keep, move.back), thrown: move.dice };
  const hasChoice =
    !isAus(toHand([...next.kept, ...next.thrown])) && (hasThrowLeft(next, terms) || mayTurn(next, terms));
  return hasChoice ? next : end(next, terms);
}

/** What is set aside when these dice have their sixes turned. */
export function onesByTurning(thrown: Faces): Faces {
  return ones(count(thrown, 6) - 1 + count(thrown, 1));
}

function turnSixes({ built: _, ...turn }: Turn, terms: Terms): Turn | Refusal {
  if (!mayTurn(turn, terms)) return { code: 'cannot-turn', why: turn.state === 'turned' ? 'turned' : 'no-sixes' };
  return { ...turn, state: 'turned', kept: [...turn.kept, ...onesByTurning(turn.thrown)], thrown: [] };
}

function stand(turn: Turn, terms: Terms): Turn | Refusal {
  const { state } = turn;
  if (state === 'fresh' || state === 'turned' || state === 'covered') return { code: 'cannot-stand', why: state };
  return stop(turn, terms);
}

function cover(turn: Turn, terms: Terms, move: CommandOf<'cover'>): Turn | Refusal {
  if (terms.opening) return { code: 'wrong-phase', phase: 'opening' };
  if (!terms.switches.cover) return { code: 'cannot-cover', why: 'switched-off' };
  if (!hasThrowLeft(turn, terms)) return { code: 'cannot-cover', why: 'bonus' };
  if (move.throws !== undefined && turn.state !== 'fresh') return { code: 'cannot-cover', why: 'throws-entered' };
  const throws = move.throws ?? turn.throws + 1;
  if (throws > terms.limit) return { code: 'over-limit', limit: terms.limit };
  const keep = keepForCover(turn, terms.switches, move);
  if (isRefusal(keep)) return keep;
  return { ...turn, state: 'covered', throws, kept: setAside(turn, keep, move.back), thrown: [] };
}

export function moveTurn(turn: Turn, terms: Terms, move: TurnMove): Turn | Refusal {
  switch (move.type) {
    case 'hand':
      return enterHand(turn, terms, move);
    case 'throw':
      return throwDice(turn, terms, move);
    case 'turn':
      return turnSixes(turn, terms);
    case 'stand':
      return stand(turn, terms);
    case 'cover':
      return cover(turn, terms, move);
  }
}
