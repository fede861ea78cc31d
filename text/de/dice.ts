import type { DiceFault, DiceRemark } from '../../protocol/dice';
import { CLEARED_SECONDS } from '../../protocol/limits';
import { phrase, type Phrasebook } from '../phrasebook';
import type { Phrases } from './types';

const faults: Phrasebook<DiceFault, 'code'> = {
  'no-module': ({ detail }) => `USB-Würfel gehen hier nicht: Ihr Modul lädt nicht (${detail}). Installier Knobel neu.`,
  missing: ({ path }) => `An ${path} hängen keine Würfel. Steck sie ein oder wähl ihren Anschluss unter „USB-Würfel“.`,
  busy: ({ path }) => `Ein anderes Programm belegt ${path}. Beende es; meist ist es der serielle Monitor von Arduino.`,
  denied: ({ path }) =>
    `Kein Zugriff auf ${path}. Unter Linux: den Benutzer in die Gruppe dialout aufnehmen, neu anmelden.`,
  unplugged: () => 'Die Würfel wurden abgezogen. Steck sie wieder ein; die Tasten gehen solange weiter.',
  silent: () => 'Die Würfel melden sich nicht mehr. Prüf Kabel und Strom, oder steck sie neu ein.',
  failed: ({ path, detail }) => `${path} lässt sich nicht öffnen (${detail}). Prüf Anschluss und Baudrate.`,
  'camera-missing': ({ path }) => `Die Kamera „${path}“ fehlt. Steck sie ein; die Tasten gehen solange weiter.`,
  'camera-busy': () => 'Ein anderes Programm belegt die Kamera. Beende es; meist ist es ein Videoanruf oder OBS.',
  'camera-denied': () =>
    'Knobel darf die Kamera nicht nutzen. Erlaub es im Datenschutz des Systems oder neben der Adresszeile des Browsers.',
  'camera-failed': ({ detail }) => `Die Kamera lässt sich nicht lesen (${detail}). Steck sie neu ein.`,
  'no-page': () => 'Die Kamera liest nur, solange am PC die Konsole oder die Tafel offen ist. Öffne eine davon.',
};

const fault = (which: DiceFault): string => phrase(faults, 'code', which);

const remarks: Phrasebook<DiceRemark, 'kind', [why: string]> = {
  refused: ({ dice }, why) => `Die Würfel melden ${dice.join('-') || '„brennt“'}, das zählt nicht. ${why}`,
  incomplete: ({ dice }) =>
    `Von den Würfeln kam nur ${dice.join('-')}, der Wurf zählt nicht. Neu würfeln oder eintippen.`,
  unanswered: ({ dice }) => `Die Würfel melden ${dice.join('-')}, das zählt nicht. Erst antworten, dann eintippen.`,
  miscounted: ({ dice }) =>
    `Die Kamera sieht ${dice.join('-')}, aber die Zahl der Würfel passt nicht. Liegt einer neben dem Teller?`,
  cleared: ({ name }) => `Der Teller ist leer. ${name} bleibt, wenn in ${CLEARED_SECONDS} Sekunden kein Wurf kommt.`,
  turned: () => 'Die Sechsen wurden wohl gedreht. Wenn ja, drück +.',
  'not-entered': (_, why) => why,
  crooked: () => 'Ein Würfel brennt, der Wurf zählt nicht. Neu würfeln.',
  misread: ({ line }) => `Die Würfel melden „${line}“, das ist kein Wurf. Neu würfeln oder eintippen.`,
  fault: (remark) => fault(remark.fault),
  reset: () => 'Die Würfel sind neu gestartet. Fehlt ein Wurf, würfel neu; passiert das öfter, prüf den Strom.',
};

export const dice: Phrases['dice'] = {
  fault,
  remark: (remark, why) => phrase(remarks, 'kind', remark, why),
  made: {
    throw: 'ein Wurf',
    cocked: 'Würfel brennt',
    alive: 'noch da',
    hello: 'Begrüßung',
    boot: 'startet',
    shaking: 'wird geschüttelt',
    settled: 'liegt still',
    motion: 'bewegt sich',
    handling: 'in der Hand',
    placed: 'übergangen: gelegt, nicht gewürfelt',
    crooked: 'liegt schief',
    'die-name': 'Name eines Würfels',
    'end-of-die': 'Ende seiner Meldung',
    'not-rolled': 'übergangen: nicht gewürfelt',
    void: 'übergangen: ein anderer Würfel brennt',
    misread: 'Lesefehler: keine Würfel',
    other: 'übergangen',
    'in-motion': 'übergangen: noch in Bewegung',
    repeat: 'übergangen: Wiederholung',
    gathering: 'ein Würfel eines Wurfs',
    'too-long': 'übergangen: über 256 Byte',
    'cut-off': 'übergangen: vielleicht eine halbe Zeile',
    paused: 'übergangen: Pause',
    waiting: 'wartet auf Enter',
    refused: 'passt nicht zum Zug',
  },
  states: { connected: 'Würfel verbunden', paused: 'Würfel pausiert', away: 'Würfel getrennt' },
  pause: 'Würfel pausieren',
  resume: 'Würfel weiter',
  read: (name) => `${name}: Die Würfel melden`,
  doubts: {
    again: 'Dieselben Augen wie zuvor, und keine Bewegung gemeldet. Wurde neu gewürfelt?',
    unnamed: 'Ein Würfel wurde vielleicht doppelt gezählt. Wurde das gewürfelt?',
    handled: 'Ein Würfel wurde von Hand bewegt. Wurde das gewürfelt?',
    knocked: 'Ein Würfel ist gerollt, ohne dass ihn jemand aufgenommen hat. War es ein Wurf?',
    kept: 'Ein Würfel blieb liegen oder wurde bewegt, der es nicht sollte. Wurde das gewürfelt?',
    unsure: 'Die Kamera ist sich nicht sicher. Eine Ziffer ersetzt den ersten Würfel.',
    'put-back': 'Das kann eine herausgelegte Eins sein, die zurückgelegt wurde. War es ein Wurf?',
    generals: 'In diesem Stechen zählt nur das Ergebnis. Bestätige erst nach dem letzten Wurf.',
    overtaken: 'Der Wurf davor wurde nicht gezählt. Wenn er galt, drück − und tipp beide ein.',
    turned: 'Das sieht nach von Hand gedrehten Sechsen aus. War es ein Wurf?',
  },
  whose: 'Wessen Wurf ist das?',
  notStood: (name, hand) => `${name} hat ${hand} und steht noch nicht. Vielleicht hat schon der Nächste gewürfelt.`,
  stood: (name) => `Vom Nächsten: ${name} steht`,
  threwAgain: (name) => `${name} hat neu gewürfelt`,
  accept: 'Übernehmen',
  discard: 'Verwerfen',
  listening: (path) => `Knobel liest von ${path}. Strg+C beendet.`,

  title: 'USB-Würfel',
  about: 'Optional. Knobel öffnet nur einen Anschluss, den du hier wählst.',
  noPorts: 'Kein serieller Anschluss gefunden. Steck die Würfel ein und such neu, oder tipp seinen Namen ein.',
  refresh: 'Neu suchen',
  port: 'Anschluss',
  baud: 'Baudrate',
  table: 'Tisch',
  connect: 'Verbinden',
  disconnect: 'Trennen',
  device: (table, path) => `Tisch ${table}: ${path}`,
  confirm: 'Jeder Wurf wartet auf Enter',
  monitor: 'Was die Würfel melden',
  noneConnected: 'Sobald Würfel verbunden sind, stehen ihre Meldungen hier.',
  nothingYet: 'Noch nichts. Würfel einmal. Kauderwelsch heißt: falsche Baudrate.',
};
