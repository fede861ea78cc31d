import { digits } from '../../engine/dice';
import type { Play } from '../../engine/odds/options';
import type { Words } from '../vocabulary';
import { percent } from '../percent';
import { list } from './counts';
import type { Phrases } from './types';

const share = (risk: number): string => `${percent(risk)}\u00a0%`;

function faces({ keep }: Play): string {
  return list(keep.map((face) => `die ${face}`));
}

export function doing(play: Play): string {
  if (play.move !== 'throw') return play.move === 'stand' ? 'stehen lassen' : 'Sechsen drehen';
  if (play.back) return `${faces({ ...play, keep: play.back })} zurücknehmen`;
  return play.keep.length > 0 ? `${faces(play)} rauslegen` : 'neu werfen';
}

export function order(play: Play): string {
  if (play.move !== 'throw') return play.move === 'stand' ? 'Lass stehen' : 'Dreh die Sechsen';
  if (play.back)
    return `Nimm ${faces({ ...play, keep: play.back })} zurück, leg ${faces(play) || 'nichts'} raus und wirf noch mal`;
  return play.keep.length > 0 ? `Leg ${faces(play)} raus und wirf noch mal` : 'Leg nichts raus und wirf noch mal';
}

/** Games against the computer, hints, and the review after a game. */
export const practice = (w: Words): Phrases['practice'] => ({
  title: 'Training',
  only: 'Ein Trainingsspiel: Es zählt nirgends',
  loses: (name) => `${name} verliert`,
  lost: 'Verloren',

  against: 'Gegen den Computer',
  howMany: 'Wie viele Computer?',
  add: 'Computer hinzufügen',
  level: 'Spielstärke des Computers',
  levels: { expert: 'Profi', beginner: 'Anfänger' },
  playing: (name) => `${name} spielt`,
  hurry: 'Schneller',
  waiting: (name) => `${name} wartet`,
  playOn: 'Weiterspielen',
  lastChoice: 'die letzte eigene Entscheidung',

  hint: 'Tipp',
  hints: 'Tipps',
  hintsAbout: 'Die Taste . zeigt, was der Computer täte. Im Training gibt es immer Tipps.',
  advice: (play, risk) => `Tipp: ${order(play)}. Dann verlierst du zu ${share(risk)}.`,

  review: 'Glück und Können',
  noReview: 'Dafür braucht es ein beendetes Spiel, das Wurf für Wurf eingetragen wurde.',
  luck: (rounds) => {
    const size = Math.abs(rounds).toFixed(1).replace('.', ',');
    if (size === '0,0') return 'Weder Glück noch Pech';
    return `${size} ${w.round === 'Umlauf' ? 'Umläufe' : 'Runden'} ${rounds > 0 ? 'Glück' : 'Pech'}`;
  },
  slip: ({ round, dice, made, best }) =>
    `${w.round} ${round}, bei ${digits(dice)}: „${doing(made)}“ verliert zu ${share(made.risk)}, „${doing(best)}“ nur zu ${share(best.risk)}.`,
  flawless: 'Kein teurer Fehler.',
});
