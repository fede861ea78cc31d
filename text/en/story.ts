import { sum } from '../../engine/dice';
import type { Stage } from '../../engine/types';
import type { NamedPayment } from '../payment';
import { capital, type Words } from '../vocabulary';
import { takesThe, taking } from './grammar';

const GONE = 'A player who has left';

/** How the game stands, in sentences. */
export function story(w: Words) {
  const takes = ({ receiver, rule, stage, deckels, due, takesLeg }: NamedPayment): string => {
    const leg = stage === 'final' ? `loses the ${w.final}` : takesThe(w.leg);
    if (rule === 'game') return `${receiver ?? GONE} loses the game`;
    if (due === 0) return `${receiver ?? GONE} ${leg}`;
    const paid = `${receiver ?? GONE} takes ${deckels >= due ? w.count(deckels) : `the last ${deckels === 1 ? w.deckel : w.count(deckels)}`}`;
    const sameVerb = stage !== 'final' && taking(w.leg).takes === 'takes';
    return takesLeg ? `${paid} and ${sameVerb ? `the ${w.leg}` : leg}` : paid;
  };

  const why = ({ rule, best, built, payer, fromBank, fromPayer }: NamedPayment): string => {
    const source =
      fromPayer === 0 ? '' : `, ${fromBank > 0 ? `${fromPayer} of them ` : ''}paid by ${payer ?? 'the winner'}`;
    if (!best) return source;
    const owner = rule === 'julie-triple' ? `${w.julie} and ` : payer ? `${payer}’s ` : '';
    return ` for ${owner}${w.hand(best, built)}${source}`;
  };

  const decider = ({ lostTie, playOff }: NamedPayment): string => {
    const told: string[] = [];
    if (playOff) {
      const aim = playOff.format === 'closest' ? ` for ${playOff.number}` : '';
      const scores = playOff.throws?.map((dice) =>
        playOff.format === 'generals' ? w.exactHand(dice) : `${sum(dice)} dots`,
      );
      const score = scores ? `, ${scores.join(' against ')}` : '';
      told.push(` ${playOff.name ?? GONE} ${playOff.won ? 'won' : 'lost'} the play-off${aim}${score}.`);
    }
    if (lostTie) {
      const how = lostTie.onThrows ? 'with fewer throws' : 'by throwing first';
      told.push(` ${lostTie.rival ?? GONE} won the tie on ${w.exactHand(lostTie.dice)} ${how}.`);
    }
    return told.join('');
  };

  return {
    stage: (stage: Stage, legs: number): string =>
      stage === 'final' ? w.final : legs === 1 ? `one ${w.leg}` : `${stage === 1 ? 'first' : 'second'} ${w.leg}`,
    round: (number: number): string => `${w.round} ${number}`,
    rules: `${w.title} rules`,
    settled: (payment: NamedPayment): string => `${takes(payment)}${why(payment)}.${decider(payment)}`,
    stakes: (payment: NamedPayment): string => `As it stands, ${takes(payment)}.`,
    playOffAtStake: 'As it stands, a play-off decides.',
    bothLegs: `That makes both ${w.legs}.`,
    buys: (name: string): string => `${name} loses, and buys ${w.beer}.`,
    bought: (name: string): string => `${name} lost, and has bought ${w.beer}.`,
    loserLeft: (name: string): string => `${name} lost, and has left the table.`,
    overruled: {
      time: { news: 'Time was called.', next: 'The score at that moment counts.' },
      slip: { news: 'The organiser has entered the result from a slip.', next: 'This game won’t be finished.' },
      correction: { news: 'The organiser has corrected the result.', next: 'See the standings.' },
    },
    nobodyLost: `The game ended with nobody to buy ${w.beer}.`,
    columns: { player: 'Player', deckels: capital(w.deckels), legs: capital(w.legs), owes: 'Owes', bank: 'Bank' },
    unfinished: (name: string | null): string => `The game goes on${name ? `, with ${name} to throw` : ''}.`,
    idle: 'No game is on.',
    hum: '6-3-3: the whole table hums 633 Squadron.',
    foulPaid: (name: string, deckels: number): string => `${name} takes ${w.count(deckels)} for a foul.`,
    foulWaits: (names: string): string => `Foul: ${names}.`,
    passes: (name: string): string => `${name} sits this ${w.round} out.`,
    joins: (name: string): string => `${name} joins.`,
    leaves: (name: string): string => `${name} leaves.`,
    left: (name: string, deckels: number): string =>
      `${name} has left${deckels > 0 ? `, and ${w.count(deckels)} ${deckels === 1 ? 'goes' : 'go'} back to the bank` : ''}.`,
    leftFinal: (name: string): string => `${name} has left the ${w.final}.`,
    firstLegAgain: `This ${w.leg} now counts as the first.`,
    restarted: `The ${w.round} is thrown again.`,
    renamed: (was: string, name: string): string => `${was} is now ${name}.`,
    moved: (name: string, seat: number): string => `${name} moves to seat ${seat}.`,
    caughtUp: 'The board has caught up with the table.',
    adjusted: 'The score was corrected.',
    corrected: (round: number): string =>
      `${round === 0 ? 'The roll-off' : `${capital(w.round)} ${round}`} was corrected.`,
    booked: (name: string, forfeit: string): string => `${name} owes a forfeit: ${forfeit}.`,
    served: (name: string, forfeit: string): string => `${name} has served a forfeit: ${forfeit}.`,
    undone: (entry: string): string => `Took back ${entry}.`,
    redone: (entry: string): string => `Restored ${entry}.`,
  };
}
