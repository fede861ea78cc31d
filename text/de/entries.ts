import type { Language } from '../en';
import { inThrows } from './counts';
import { takesThe } from './grammar';
import type { Phrases } from './types';

export const formats: Phrases['formats'] = { generals: 'Generals', dots: 'Meiste Augen', closest: 'Zielzahl' };

const took = (throws?: number): string => (throws ? ` ${inThrows(throws)}` : '');

/** Each entry as a caption. Sentences quote it or put it after a colon, so it is never declined. */
export const entries: Language['entries'] = (w, forfeit): ReturnType<Language['entries']> => ({
  'new-game': () => 'Spielbeginn',
  rematch: () => 'Revanche',
  'roll-off': ({ die }, name) => `${die} von ${name} beim Auswürfeln`,
  starter: (_, name) => `${name} legt vor`,
  hand: ({ dice, throws, built }, name) => `${w.exactHand(dice, built)}${took(throws)} von ${name}`,
  throw: ({ dice }, name) => `${name} wirft ${dice.join('-')}`,
  turn: (_, name) => `${name} dreht Sechsen`,
  stand: (_, name) => `${name} lässt stehen`,
  cover: ({ throws }, name) => `${name} lässt${took(throws)} verdeckt`,
  cocked: () => 'Würfel auf Kippe',
  hum: () => 'Summen',
  bought: (_, name) => `${name} zahlt ${w.beer}`,
  result: ({ dice, built }, name) => `${name} verliert gegen ${w.exactHand(dice, built)}`,
  'took-deckels': ({ deckels }, name) => `${w.count(deckels)} für ${name}`,
  'took-leg': (_, name) => `${name} ${takesThe(w.leg)}`,
  'lost-game': (_, name) => `${name} verliert das Spiel`,
  foul: (_, name) => `Foul von ${name}`,
  pass: (_, name) => `${name} setzt aus`,
  'play-off': (choice) => {
    if (choice.format === 'skip') return 'Kein Stechen';
    return `Stechen (${formats[choice.format]}${choice.format === 'closest' ? ` ${choice.number}` : ''})`;
  },
  join: (_, name) => `${name} steigt ein`,
  leave: (_, name) => `${name} steigt aus`,
  rename: ({ seat }, name) => `Platz ${seat} heißt jetzt ${name}`,
  move: ({ to }, name) => `${name} wechselt auf Platz ${to}`,
  'danger-mouse': (_, name) => `${name || 'Niemand'} ist Danger Mouse`,
  adjust: ({ deckels, legs, starter, missed }) =>
    missed && deckels
      ? `Nachtrag ${deckels.join('-')}`
      : `Spielstand von Hand (${
          [
            ...(deckels ? [`${w.deckels} ${deckels.join('-')}`] : []),
            ...(legs?.some(Boolean) ? [`${w.legs} ${legs.join('-')}`] : []),
            ...(starter ? [`Platz ${starter} legt vor`] : []),
          ].join(', ') || `keine ${w.legs}`
        })`,
  correct: (_, name) => `Korrektur${name && ` für ${name}`}`,
  penalty: ({ reason }, name) => `Strafe für ${name} (${forfeit(reason)})`,
  served: ({ reason }, name) => `${name} begleicht eine Strafe (${forfeit(reason)})`,
});
