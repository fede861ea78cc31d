import { beats, strength } from '../hand';
import { itemAt } from '../list';
import { judge } from '../payment';
import { rank, rankHands } from '../ranking';
import { playOffDecides, type Position } from '../safety';
import { handToBeat, type Terms } from '../turn';
import type { Dice, Shown, Switches, Turn } from '../types';
import { bestProbability } from './best-play';
import { topping, valuing, type Goal } from './goal';

const BEST_TRIPLE: Dice = [6, 6, 6];

/** A game meets the same few hundred cases again and again. */
const followers = new WeakMap<Switches, Map<string, number>>();

/** The chance that a player who has not finished ends above `hand`, if he plays for nothing else. */
function chanceToPass(rival: Turn, hand: Shown, { switches, turns, own }: Position, terms: Terms): number {
  const isEarlier = turns.indexOf(rival) < turns.indexOf(own);
  const byThrows = switches.ties === 'fewer-throws';
  const goal = (): Goal =>
    topping(hand, switches, (throws) => (byThrows && throws !== hand.throws ? throws < hand.throws : isEarlier));
  // A covered cup, or sixes that the starter may yet turn.
  if (rival.state !== 'fresh')
    return bestProbability(rival, { ...terms, starter: rival === turns[0], opening: true }, goal());

  const best = terms.bestSoFar && beats(terms.bestSoFar, hand, switches) ? terms.bestSoFar : hand;
  const follows = { ...terms, starter: false, limit: terms.starter ? hand.throws : terms.limit, bestSoFar: best };
  const known = followers.get(switches) ?? new Map<string, number>();
  const key = [
    strength(hand, switches),
    hand.throws,
    follows.limit,
    handToBeat(follows) && strength(best, switches),
  ].join();
  const chance = known.get(key) ?? bestProbability(rival, follows, goal());
  followers.set(switches, known.set(key, chance));
  return chance;
}

function chanceOfPaying(hand: Shown, position: Position, terms: Terms): number {
  const { switches, turns, own } = position;
  const finished = turns.flatMap((turn): Shown[] => {
    if (turn === own) return [hand];
    return turn.state === 'done' ? rank([turn], switches) : [];
  });
  const ranked = rankHands(finished, switches);
  const lowest = playOffDecides(ranked, switches) ? 1 / ranked.length : Number(itemAt(ranked, -1) === hand);
  const verdict = ranked.length > 1 ? judge(ranked, switches) : null;
  const upset = verdict?.rule === 'julie-triple' ? Number(verdict.receiver === hand.key) : null;
  if (!lowest && !upset) return 0;

  const rivals = turns.filter((turn) => turn !== own && turn.state !== 'done');
  const all = (chance: (rival: Turn) => number): number =>
    rivals.reduce((product, rival) => product * chance(rival), 1);
  const passed = all((rival) => chanceToPass(rival, hand, position, terms));
  if (upset === null) return passed * lowest;
  // The Julie and triple rule holds only while nobody tops the triples.
  const holds = all(
    (rival) => 1 - chanceToPass(rival, { key: hand.key, throws: hand.throws, dice: BEST_TRIPLE }, position, terms),
  );
  return passed * (holds * upset + (1 - holds) * lowest);
}

/**
 * To take nothing this round. It is exact for the last to throw. Before that it assumes that each player still to
 * come does his best to pass the hand, within the limit, which for a starter is the number of throws that he uses.
 */
export function escaping(position: Position, terms: Terms): Goal {
  const goal = valuing(
    position.switches,
    (hand, throws) => 1 - chanceOfPaying({ key: position.own.key, ...hand, throws }, position, terms),
  );
  return { ...goal, neverCovering: true };
}
