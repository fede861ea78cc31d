import type { Advice } from '../../engine/advice';
import { isAus } from '../../engine/hand';
import type { Words } from '../vocabulary';
import { inThrows } from './counts';
import type { Phrases } from './types';

/** What the player at the cup needs. `turner` is the starter who may yet turn his sixes. */
export function advice(w: Words): Phrases['board']['advice'] {
  const ways = ({ from, atOnce, butTriple, sooner, orJulie }: Advice): string[] => [
    ...(orJulie ? [w.julie] : []),
    ...(from
      ? [
          isAus(from)
            ? w.aus
            : `mindestens ${w.exactHand(from)}${atOnce ? ' aus der Hand' : ''}${butTriple ? `, aber keinen ${w.triple}` : ''}`,
        ]
      : []),
    ...(sooner
      ? [`${w.exactHand(sooner.dice)} ${sooner.throws > 1 ? 'spätestens ' : ''}${inThrows(sooner.throws)}`]
      : []),
  ];

  const sentence = (name: string, advice: Advice, turner: string): string => {
    const { showing, anyHand, from, lateTurn, open, playOff } = advice;
    const unless = lateTurn ? `, falls ${turner} nicht dreht` : '';
    if (showing || anyHand)
      return `${name} ist ${showing ? `mit ${w.exactHand(showing)}` : 'in jedem Fall'} sicher${unless}.`;

    const hands = ways(advice);
    if (hands.length === 0) {
      if (open) return `Für ${name} ist noch kein Ergebnis sicher.`;
      return playOff ? `${name} braucht ${w.aus} für ein Stechen.` : `${name} ist nicht mehr zu retten.`;
    }
    const wanted = hands.join(' oder ');
    const toBeSafe = `Um sicher zu sein, braucht ${name} ${wanted}`;
    if (lateTurn?.from) return `${toBeSafe}; ${w.exactHand(lateTurn.from)}, falls ${turner} dreht.`;
    if (open) return `${toBeSafe}${unless}.`;
    return from && isAus(from) && hands.length === 1 && !lateTurn
      ? `Für ${name} hilft nur noch ${w.aus}.`
      : `${name} braucht ${wanted}${unless}.`;
  };

  return (name, advice, turner) => {
    const { covered, showing, anyHand } = advice;
    const cups = covered === 1 ? ' Ein Becher ist verdeckt.' : ` ${covered} Becher sind verdeckt.`;
    return `${sentence(name, advice, turner)}${covered > 0 && !showing && !anyHand ? cups : ''}`;
  };
}
