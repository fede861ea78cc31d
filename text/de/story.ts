import { sum } from '../../engine/dice';
import type { NamedPayment } from '../payment';
import { capital, type Words } from '../vocabulary';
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
    if (rule === 'game') return `${receiver ?? GONE} verliert das Spiel`;
    if (payment.due === 0) return `${receiver ?? GONE} ${leg}`;
    const paid = `${receiver ?? GONE} kassiert ${amount(payment)}`;
    if (!takesLeg) return paid;
    const sameVerb = stage !== 'final' && taking(w.leg).takes === 'kassiert';
    return `${paid} und ${sameVerb ? accusative.the(w.leg) : leg}`;
  };

  const why = ({ rule, best, built, payer }: NamedPayment): string => {
    if (!best) return '';
    return `${rule === 'julie-triple' ? `${w.julie} und ${w.hand(best)}` : `${w.hand(best, built)}${payer ? ` von ${payer}` : ''}`}: `;
  };

  const source = ({ payer, fromBank, fromPayer }: NamedPayment): string =>
    fromPayer === 0 ? '' : ` ${payer ?? 'Der Gewinner'} gibt ${fromBank > 0 ? `${fromPayer} davon ` : ''}ab.`;

  const decider = ({ lostTie, playOff }: NamedPayment): string => {
    const told: string[] = [];
    if (playOff) {
      const aim = playOff.format === 'closest' ? ` auf ${playOff.number}` : '';
      const scores = playOff.throws?.map((dice) =>
        playOff.format === 'generals' ? w.exactHand(dice) : `${sum(dice)} Augen`,
      );
      const score = scores ? `, ${scores.join(' gegen ')}` : '';
      told.push(` ${playOff.name ?? GONE} ${playOff.won ? 'gewinnt' : 'verliert'} das Stechen${aim}${score}.`);
    }
    if (lostTie) {
      const when = lostTie.onThrows ? 'mit weniger Würfen' : 'zuerst';
      told.push(` Gleichstand: ${lostTie.rival ?? GONE} hatte ${w.exactHand(lostTie.dice)} ${when}.`);
    }
    return told.join('');
  };

  return {
    stage: (stage, legs) =>
      stage === 'final' ? w.final : nominative[legs === 1 ? 'a' : stage === 1 ? 'first' : 'second'](w.leg),
    round: (number) => `${w.round} ${number}`,
    rules: `${w.title}-Regeln`,
    settled: (payment) => `${why(payment)}${takes(payment)}.${source(payment)}${decider(payment)}`,
    stakes: (payment) => `Stand jetzt: ${takes(payment)}.`,
    playOffAtStake: 'Stand jetzt entscheidet ein Stechen.',
    bothLegs: `Das sind beide ${w.legs}.`,
    buys: (name) => `${name} verliert und zahlt ${w.beer}.`,
    bought: (name) => `${name} hat verloren und ${w.beer} gezahlt.`,
    loserLeft: (name) => `${name} hat verloren und ist schon gegangen.`,
    overruled: {
      time: { news: 'Die Zeit ist um.', next: 'Dieses Spiel zählt, wie es beim Abpfiff stand.' },
      slip: {
        news: 'Die Spielleitung hat das Ergebnis vom Zettel eingetragen.',
        next: 'Dieses Spiel wird nicht zu Ende gespielt.',
      },
      correction: { news: 'Die Spielleitung hat das Ergebnis korrigiert.', next: 'Es gilt die Rangliste.' },
    },
    nobodyLost: `Das Spiel ist vorbei, und niemand zahlt ${w.beer}.`,
    columns: { player: 'Spieler', deckels: w.deckels, legs: w.legs, owes: 'Strafen', bank: 'Bank' },
    unfinished: (name) => `Das Spiel läuft noch${name ? `, ${name} ist dran` : ''}.`,
    idle: 'Es läuft kein Spiel.',
    hum: '6-3-3: Der ganze Tisch summt 633 Squadron.',
    foulPaid: (name, deckels) => `${name} kassiert ${w.count(deckels)} für ein Foul.`,
    foulWaits: (names) => `Foul: ${names}.`,
    passes: (name) => `${name} setzt einmal aus.`,
    joins: (name) => `${name} steigt ein.`,
    leaves: (name) => `${name} steigt aus.`,
    left: (name, deckels) =>
      `${name} ist ausgestiegen${deckels > 0 ? `: ${w.count(deckels)} zurück in die Bank` : ''}.`,
    leftFinal: (name) => `${name} hat ${accusative.the(w.final)} verlassen.`,
    firstLegAgain: `Ab jetzt wieder: ${nominative.first(w.leg)}.`,
    restarted: `${capital(nominative.the(w.round))} wird neu geworfen.`,
    renamed: (was, name) => `${was} heißt jetzt ${name}.`,
    moved: (name, seat) => `${name} wechselt auf Platz ${seat}.`,
    caughtUp: 'Der Spielstand wurde nachgetragen.',
    adjusted: 'Der Spielstand wurde korrigiert.',
    corrected: (round) => `${round === 0 ? 'Das Auswürfeln' : `${w.round} ${round}`} wurde korrigiert.`,
    booked: (name, forfeit) => `Strafe für ${name}: ${forfeit}.`,
    served: (name, forfeit) => `${name} hat eine Strafe beglichen: ${forfeit}.`,
    undone: (entry) => `Zurückgenommen: ${entry}.`,
    redone: (entry) => `Wiederhergestellt: ${entry}.`,
  };
}
