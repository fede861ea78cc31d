import { positionIn } from './advice';
import { AUS, handOf, JULIE } from './hand';
import { deckelsDue, judge } from './payment';
import { rankHands } from './ranking';
import { handShowing } from './turn';
import type { Dice, Hand, Shown } from './types';
import type { GameView } from './view';

/** With the hand in question, as built and as not, these stand for whatever others may yet throw. */
const TELLING: readonly Dice[] = [AUS, [6, 6, 6], [3, 2, 1], JULIE];

/** Whether it could change the round that the player at the cup built this final hand. */
export function builtMatters(view: GameView, dice: Dice, throws: number): boolean {
  const position = positionIn(view);
  if (!position) return false;
  const { switches, turns, own } = position;
  const [built, atOnce] = [handOf(dice, true, switches), { dice }];
  if (!built.built || (throws === 1 && own.kept.length === 0 && !dice.includes(1))) return false;
  const unknown = turns.filter((turn) => turn !== own && turn.state !== 'done');
  if (switches.mustBeat && (unknown.length > 0 || throws < position.most)) return true;

  const outcome = (hand: Hand, first: Hand, later: Hand): string => {
    const hands = turns.map((turn): Shown => {
      if (turn === own) return { key: own.key, throws, ...hand };
      const known = unknown.includes(turn) ? null : handShowing(turn, switches);
      return {
        key: turn.key,
        throws: known ? turn.throws : throws,
        ...(known ?? (turn === unknown[0] ? first : later)),
      };
    });
    const verdict = judge(rankHands(hands, switches), switches);
    return [verdict.receiver, verdict.payer, deckelsDue(switches, verdict)].join();
  };
  const others = [built, atOnce, ...TELLING.map((each) => ({ dice: each }))];
  return others.some((first) => others.some((later) => outcome(built, first, later) !== outcome(atOnce, first, later)));
}
