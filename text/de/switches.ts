import { digits } from '../../engine/dice';
import type { Special } from '../../engine/types';
import type { SwitchWording } from '../rulebook';
import { choice, onOff } from '../switch-phrases';
import type { Words } from '../vocabulary';
import { list } from './counts';
import { accusative, dative, taking } from './grammar';

function specials(w: Words, [first, ...others]: readonly Special[]): string {
  if (!first) return 'Das Haus hat keine Sonderwürfe.';
  if (others.length === 0) {
    return `${first.name} (${digits(first.dice)}) kommt gleich nach „${w.aus}“ und zählt ${w.count(first.deckels)}.`;
  }
  // Eight names would not fit in a line, and the ladder shows them.
  return `Gleich nach „${w.aus}“ kommen die Sonderwürfe, der beste zuerst: ${list([first, ...others].map(({ dice }) => digits(dice)))}.`;
}

/** Each switch's name, and what its value means at the table. */
export const switches = (w: Words): SwitchWording => ({
  deckels: {
    label: w.deckels,
    sentence: (deckels) =>
      `Vor ${dative.every(w.leg)} ${deckels === 1 ? 'kommt' : 'kommen'} ${w.count(deckels)} in die Bank.`,
  },
  maxPlayers: {
    label: 'Spieler höchstens',
    sentence: (most) => `Am Tisch ist Platz für bis zu ${most} Spieler.`,
  },
  legs: choice(w.legs, {
    1: ['Eins', `Ein Spiel geht nur über ${accusative.a(w.leg)}.`],
    2: ['Zwei', `Ein Spiel geht über zwei ${w.legs}.`],
  }),
  keep: choice('Rauslegen', {
    any: [
      'Beliebige Würfel',
      'Zwischen den Würfen darfst du rauslegen, was du willst, solange ein Würfel in den Becher kommt.',
    ],
    ones: ['Nur Einsen', 'Zwischen den Würfen darfst du Einsen rauslegen, sonst nichts.'],
  }),
  bonusThrow: choice('Extrawurf', {
    always: ['Immer', 'Drehst du Sechsen und hast keinen Wurf mehr, bekommst du einen Extrawurf.'],
    third: [
      'Nach dem dritten Wurf',
      'Drehst du Sechsen und hast keinen Wurf mehr, gibt es einen Extrawurf, aber nur nach dem dritten.',
    ],
    never: ['Nie', 'Für Sechsen im letzten Wurf gibt es keinen Extrawurf.'],
  }),
  lateTurn: {
    label: 'Nachdrehen',
    sentence: onOff(
      'Wer vorlegt und zuletzt zwei oder drei Sechsen hat, darf sie noch drehen, wenn alle durch sind.',
      'Wer vorlegt, darf keine Sechsen mehr drehen, wenn die anderen gewürfelt haben.',
    ),
  },
  cover: {
    label: 'Verdecken',
    sentence: onOff(
      'Deinen letzten Wurf darfst du unter dem Becher lassen, bis alle durch sind.',
      'Jeder Wurf wird sofort aufgedeckt.',
    ),
  },
  mustBeat: {
    label: 'Überbieten',
    sentence: onOff(
      'Solange du noch einen Wurf hast, darfst du nur aufhören, wenn du alles schlägst, was offen liegt.',
      'Du darfst jeden Wurf stehen lassen, auch wenn du noch welche übrig hast.',
    ),
  },
  ties: choice('Gleichstand', {
    earlier: ['Wer früher dran war', 'Bei Gleichstand liegt vorn, wer früher dran war.'],
    'fewer-throws': [
      'Weniger Würfe',
      'Bei Gleichstand liegt vorn, wer weniger Würfe gebraucht hat, und sonst, wer früher dran war.',
    ],
  }),
  playOff: {
    label: `Stechen bei „${w.aus}“`,
    sentence: onOff(
      `Haben mehrere ${w.aus}, stechen sie um die Plätze.`,
      `Haben mehrere ${w.aus}, ist das ein Gleichstand wie jeder andere.`,
    ),
  },
  julieTriple: {
    label: `${w.julie} und ${w.triple}`,
    sentence: (deckels) =>
      deckels > 0
        ? `Liegt ein ${w.triple} oben und ${w.julie} unten, kassiert stattdessen der Vorletzte ${w.count(deckels)}.`
        : `${w.triple} oben und ${w.julie} unten zählen wie alle anderen Würfe.`,
  },
  shortBank: choice('Knappe Bank', {
    rest: ['Zahlt den Rest', `Hat die Bank zu wenige ${w.deckels}, gibt sie her, was sie hat, und dabei bleibt es.`],
    'top-up': [
      'Der Beste legt drauf',
      `Hat die Bank zu wenige ${w.deckels}, legt der Beste den Rest vom eigenen Stapel drauf.`,
    ],
  }),
  mugsAway: {
    label: w.mugsAway,
    sentence: onOff('In der Revanche legt der Verlierer vor.', 'Vor der Revanche wird neu ausgewürfelt, wer vorlegt.'),
  },
  hum: {
    label: '633 Squadron',
    sentence: onOff('Fällt 6-3-3, summen alle die Titelmelodie von „633 Squadron“.', 'Bei 6-3-3 muss niemand summen.'),
  },
  specials: {
    label: 'Sonderwürfe',
    sentence: (hands) => specials(w, hands),
  },
  built: choice('Gebaute Würfe', {
    counts: ['Zählen voll', `${w.triple} und ${w.street} zählen gleich, ob aus der Hand oder gebaut.`],
    'loses-ties': [
      'Verlieren Gleichstand',
      `Gebaut liegen ${w.triple}, ${w.street} und Sonderwürfe knapp unter dem gleichen Wurf aus der Hand.`,
    ],
    bare: [
      'Zählen als Zahl',
      `${w.triple}, ${w.street} und Sonderwürfe gelten nur aus der Hand; gebaut sind sie eine Zahl.`,
    ],
  }),
  tripleOverMax2: {
    label: `${w.triple} über ${w.max(2)}`,
    sentence: onOff(
      `Nur ${w.max(2)} liegt unter jedem ${w.triple}, und zählt trotzdem 2.`,
      `${w.max(2)} schlägt jeden ${w.triple}.`,
    ),
  },
  retake: {
    label: 'Zurücklegen',
    sentence: onOff(
      `Was draußen liegt, darf zurück in den Becher. Hast du ${w.aus}, ist dein Zug sofort vorbei.`,
      `Was draußen liegt, wird weder geworfen noch gedreht. Hast du ${w.aus}, ist dein Zug sofort vorbei.`,
    ),
  },
  starts: choice('Wer vorlegt', {
    receiver: [
      'Wer kassiert hat',
      `Danach legt immer vor, wer gerade ${w.deckels} bekommen oder ${accusative.the(w.leg)} ${taking(w.leg).taken} hat.`,
    ],
    'most-deckels': [
      'Der größte Stapel',
      'Danach legt der größte Stapel vor; bei Gleichstand, wer gerade kassiert hat.',
    ],
  }),
  finalStarter: choice(`${w.final}: wer vorlegt`, {
    second: ['Zweiter Verlierer', `${w.final}: Es legt vor, wer zuletzt verloren hat.`],
    first: ['Erster Verlierer', `${w.final}: Es legt vor, wer zuerst verloren hat.`],
  }),
  foulDeckels: {
    label: 'Strafdeckel',
    sentence: (deckels) =>
      deckels > 0
        ? `Wer außer der Reihe wirft oder zu früh aufdeckt, kassiert hinterher ${w.count(deckels)}.`
        : `Fouls kosten keine ${w.deckels}.`,
  },
});
