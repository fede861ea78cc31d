import type { NamedPayment } from '../payment';
import type { Words } from '../vocabulary';
import { accusative, nominative, takesThe, taking } from './grammar';
import type { Phrases } from './types';

const GONE = 'Ein früherer Mitspieler';

/** How the game stands, in sentences. */
export function story(w: Words): Phrases['story'] {
  const amount = ({ deckels, due }: NamedPayment): string => {
    if (deckels >= due) return w.count(deckels);
    return deckels === 1 ? accusative.theLast(w.deckel) : `die letzten ${w.count(deckels)}`;
  };

  const takes = (payment: NamedPayment): string => {
    const { receiver, rule, stage, takesLeg } = payment;
    const leg = stage === 'final' ? `verliert ${accusative.the(w.final)}` : takesThe(w.leg);
    if (rule === 'aus') return `${receiver ?? GONE} ${leg}`;
    const paid = `${receiver ?? GONE} kassiert ${amount(payment)}`;
    if (!takesLeg) return paid;
    const sameVerb = stage !== 'final' && taking(w.leg).takes === 'kassiert';
    return `${paid} und ${sameVerb ? accusative.the(w.leg) : leg}`;
  };

  const why = ({ rule, best, payer }: NamedPayment): string =>
    rule === 'julie-triple' ? `${w.julie} und ${w.hand(best)}` : `${w.hand(best)}${payer ? ` von ${payer}` : ''}`;

  const source = ({ payer, fromBank, fromPayer }: NamedPayment): string =>
    fromPayer === 0 ? '' : ` ${payer ?? 'Der Gewinner'} gibt ${fromBank > 0 ? `${fromPayer} davon ` : ''}ab.`;

  return {
    stage: (stage, legs) =>
      stage === 'final' ? w.final : nominative[legs === 1 ? 'a' : stage === 1 ? 'first' : 'second'](w.leg),
    round: (number) => `${w.round} ${number}`,
    rules: `${w.title}-Regeln`,
    settled: (payment) => `${why(payment)}: ${takes(payment)}.${source(payment)}`,
    stakes: (payment) => `Stand jetzt: ${takes(payment)}.`,
    buys: (name) => `${name} verliert und zahlt ${w.beer}.`,
    bought: (name) => `${name} hat verloren und ${w.beer} gezahlt.`,
    nobodyLost: `Das Spiel ist vorbei, und niemand zahlt ${w.beer}.`,
    columns: { player: 'Spieler', deckels: w.deckels, legs: w.legs, owes: 'Strafen', bank: 'Bank' },
    unfinished: (name) => `Das Spiel läuft noch${name ? `, ${name} ist dran` : ''}.`,
    idle: 'Es läuft kein Spiel.',
    hum: '6-3-3: Der ganze Tisch summt 633 Squadron.',
    joins: (name) => `${name} steigt ein.`,
    leaves: (name) => `${name} steigt aus.`,
    booked: (name, forfeit) => `Strafe für ${name}: ${forfeit}.`,
    served: (name, forfeit) => `${name} hat eine Strafe beglichen: ${forfeit}.`,
    undone: (entry) => `Zurückgenommen: ${entry}.`,
    redone: (entry) => `Wiederhergestellt: ${entry}.`,
  };
}
