import type { Advice } from '../../engine/advice';
import { isAus } from '../../engine/hand';
import type { Words } from '../vocabulary';

const upward = (hand: string, afterOr: boolean): string => (afterOr ? `at least ${hand}` : `${hand} or better`);

/** What the player at the cup needs. `turner` is the starter who may yet turn his sixes. */
export function advice(w: Words): (name: string, advice: Advice, turner: string) => string {
  const ways = ({ from, atOnce, butTriple, sooner, orJulie }: Advice): string[] => [
    ...(orJulie ? [w.julie] : []),
    ...(from
      ? [
          isAus(from)
            ? w.aus
            : `${upward(`${w.exactHand(from)}${atOnce ? ' in one throw' : ''}`, orJulie)}${butTriple ? `, but no ${w.triple}` : ''}`,
        ]
      : []),
    ...(sooner
      ? [`${w.exactHand(sooner.dice)} ${sooner.throws === 1 ? 'in 1 throw' : `within ${sooner.throws} throws`}`]
      : []),
  ];

  const sentence = (name: string, advice: Advice, turner: string): string => {
    const { showing, anyHand, from, lateTurn, open, playOff } = advice;
    const unless = lateTurn ? `, unless ${turner} turns the sixes` : '';
    if (showing || anyHand) return `${name} is safe with ${showing ? w.exactHand(showing) : 'any hand'}${unless}.`;

    const hands = ways(advice);
    if (hands.length === 0) {
      if (open) return `No hand is safe for ${name} yet.`;
      return playOff ? `${name} needs ${w.aus} to force a play-off.` : `No hand can save ${name}.`;
    }
    const needs = `${name} needs ${hands.join(', or ')}`;
    if (lateTurn?.from) return `To be safe, ${needs}, or ${w.exactHand(lateTurn.from)} if ${turner} turns the sixes.`;
    if (open) return `To be safe, ${needs}${unless}.`;
    return from && isAus(from) && hands.length === 1 && !lateTurn
      ? `Only ${w.aus} will do for ${name}.`
      : `${needs}${unless}.`;
  };

  return (name, advice, turner) => {
    const { covered, showing, anyHand } = advice;
    const cups = covered === 1 ? ' A cup is covered.' : ` ${covered} cups are covered.`;
    return `${sentence(name, advice, turner)}${covered > 0 && !showing && !anyHand ? cups : ''}`;
  };
}
