import { digits } from '../../engine/dice';
import type { Words } from '../vocabulary';
import { inThrows, throwCount } from './counts';
import { doing, order } from './practice';
import type { Phrases } from './types';

const said = (who: string | null, you: string, other: string): string =>
  who === null ? `Du ${you}` : `${who} ${other}`;

const WHY = {
  safe: 'Damit kannst du nicht verlieren',
  limit: 'Dann haben die anderen auch nicht mehr Würfe',
  good: 'Der nächste Wurf wird eher schlechter',
  sixes: 'Das gibt eine Eins, und Einsen sind das Beste',
  ones: 'Zwei Einsen schlagen fast alles',
  high: 'So kommst du am ehesten höher',
  low: 'Mit diesem Wurf verlierst du wohl',
};

/** The kiosk's game for strangers, and its coach. */
export const walkUp = (w: Words): Phrases['walkUp'] => ({
  setting: 'Schnupperspiel',
  settingAbout: 'An diesem Tisch startet jeder mit einer Taste ein kurzes Spiel am Bildschirm. Es zählt nirgends.',
  offer: 'Sollen Gäste von allein spielen können?',
  offerAbout: 'Das Schnupperspiel lädt sie zu einer kurzen Partie gegen den Computer ein und erklärt sie dabei.',
  offers: { yes: 'Ja, mit Schnupperspiel', no: 'Nein, nur zum Eintragen' },
  clear: 'Die besten Würfe von heute löschen',
  cleared: 'Die besten Würfe sind gelöscht.',

  press: 'Drück eine Taste und spiel mit',
  touch: 'oder tipp auf den Bildschirm',
  bestHands: 'Die besten Würfe heute',
  inThrows,
  lineUp: (friends) => (friends === 0 ? 'Du gegen den Computer' : `${friends + 1} Spieler, der Reihe nach`),
  aim: (deckels) => `Wer unten liegt, kassiert ${w.deckels}. Wer alle ${deckels} hat, verliert.`,
  begin: 'Würfeln',
  addFriend: 'Einer mehr',
  fewer: 'Einer weniger',
  staff: 'Personal',

  you: 'Du',
  turnOf: (who) => said(who, 'bist dran', 'ist dran'),
  handOf: (who) => (who === null ? 'Dein Wurf' : `Wurf von ${who}`),
  throwAgain: 'Noch mal werfen',
  stand: 'Stehen lassen',
  keep: 'Rauslegen',
  kept: 'Draußen',
  quit: 'Aufhören',
  useTheKeys: 'Drück die Tasten, die auf den Feldern stehen, oder tipp darauf.',

  starts: (who) => `${said(who, 'legst', 'legt')} vor, mit bis zu drei Würfen.`,
  toBeat: (who, hand, throws) => `${said(who, 'musst', 'muss')} ${hand} schlagen. Dafür gibt es ${throwCount(throws)}.`,
  threw: (who, hand) => `${said(who, 'hast', 'hat')} ${hand} geworfen.`,
  turned: (who) => `${said(who, 'hast', 'hat')} die Sechsen gedreht. Jetzt wird weitergeworfen.`,
  isSafe: (who) => `${said(who, 'bist', 'ist')} damit sicher.`,
  notEnough: (hand) => `Das schlägt ${hand} nicht.`,
  beatenBy: {
    aus: 'Das schlägt keiner.',
    special: 'Das schlägt kaum einer.',
    max: 'Zwei Einsen schlägt kaum einer.',
    triple: 'Besser sind nur drei höhere Gleiche oder zwei Einsen.',
    street: 'Besser sind eine höhere Straße, drei Gleiche oder zwei Einsen.',
    number: 'Besser sind eine höhere Zahl, eine Straße, drei Gleiche oder zwei Einsen.',
  },
  advice: (play, reason) => `${order(play)}: ${WHY[reason]}.`,
  takes: (who, deckels, best) =>
    `${said(who, 'liegst', 'liegt')} unten und ${who === null ? 'kassierst' : 'kassiert'} ${w.count(deckels)} für den besten Wurf, ${best}.`,
  tie: (byOrder) => `Bei Gleichstand gewinnt, wer ${byOrder ? 'zuerst geworfen' : 'weniger Würfe gebraucht'} hat.`,
  hasAll: (all) => `Das sind alle ${all}.`,
  bankEmpty: `Die Bank ist leer. Jetzt geben Gewinner eigene ${w.deckels} ab, und wer keine hat, ist raus.`,
  toMatch: (who) => `${said(who, 'bist', 'ist')} dran, aber drei Einsen schlägt keiner.`,
  outright: (who) => `Drei Einsen beenden das Spiel sofort. ${said(who, 'liegst', 'liegt')} unten.`,
  deckelsMean: (all) => `${w.deckels} will keiner: Wer alle ${all} hat, verliert.`,

  stillThere: 'Bist du noch da?',
  goOn: 'Ja, weiter',
  newGame: 'Neues Spiel',
  won: 'Du gewinnst!',
  lost: (who) => said(who, 'verlierst', 'verliert'),
  bestHand: (who) => (who === null ? 'Dein bester Wurf' : `Den besten Wurf hatte ${who}`),
  place: (place) => `Das ist heute Platz ${place}.`,
  luck: (luck) => (luck > 0 ? 'Du hattest Glück.' : luck < 0 ? 'Du hattest Pech.' : 'Die Würfel waren fair.'),
  slip: ({ dice, made, best }) => `Bei ${digits(dice)} war „${doing(best)}“ sicherer als „${doing(made)}“.`,
  flawless: 'Du hast immer gut entschieden.',
  sign: 'Kürzel eintragen',
  signHow: 'Schreib oder tipp sie. Am Ziffernblock bewegen 4 6 8 2, und 5 wählt.',
  again: 'Noch ein Spiel',
  done: 'Fertig',
});
