import type { Stage } from '../../engine/game';
import type { NamedPayment } from '../payment';
import { capital, type Words } from '../vocabulary';

const GONE = 'A player who has left';

/** How the game stands, in sentences. */
export function story(w: Words) {
  const takes = ({ receiver, rule, stage, deckels, due, takesLeg }: NamedPayment): string => {
    const leg = stage === 'final' ? `loses the ${w.final}` : `takes the ${w.leg}`;
    if (rule === 'aus') return `${receiver ?? GONE} ${leg}`;
    const paid = `${receiver ?? GONE} takes ${deckels >= due ? w.count(deckels) : `the last ${deckels === 1 ? w.deckel : w.count(deckels)}`}`;
    return takesLeg ? `${paid} and ${stage === 'final' ? leg : `the ${w.leg}`}` : paid;
  };

  const why = ({ rule, best, payer, fromBank, fromPayer }: NamedPayment): string => {
    const hand =
      rule === 'julie-triple' ? `${w.julie} and ${w.hand(best)}` : `${payer ? `${payer}’s ` : ''}${w.hand(best)}`;
    if (fromPayer === 0) return hand;
    return `${hand}, ${fromBank > 0 ? `${fromPayer} of them ` : ''}paid by ${payer ?? 'the winner'}`;
  };

  return {
    stage: (stage: Stage, legs: number): string =>
      stage === 'final' ? w.final : legs === 1 ? `one ${w.leg}` : `${stage === 1 ? 'first' : 'second'} ${w.leg}`,
    round: (number: number): string => `${w.round} ${number}`,
    rules: `${w.title} rules`,
    settled: (payment: NamedPayment): string => `${takes(payment)} for ${why(payment)}.`,
    stakes: (payment: NamedPayment): string => `As it stands, ${takes(payment)}.`,
    buys: (name: string): string => `${name} loses, and buys ${w.beer}.`,
    bought: (name: string): string => `${name} lost, and has bought ${w.beer}.`,
    nobodyLost: `The game ended with nobody to buy ${w.beer}.`,
    columns: { player: 'Player', deckels: capital(w.deckels), legs: capital(w.legs), owes: 'Owes', bank: 'Bank' },
    unfinished: (name: string | null): string => `The game goes on${name ? `, with ${name} to throw` : ''}.`,
    idle: 'No game is on.',
    hum: '6-3-3: the whole table hums 633 Squadron.',
    joins: (name: string): string => `${name} joins.`,
    leaves: (name: string): string => `${name} leaves.`,
    booked: (name: string, forfeit: string): string => `${name} owes a forfeit: ${forfeit}.`,
    served: (name: string, forfeit: string): string => `${name} has served a forfeit: ${forfeit}.`,
    undone: (entry: string): string => `Took back ${entry}.`,
    redone: (entry: string): string => `Restored ${entry}.`,
  };
}
