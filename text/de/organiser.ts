import type { Phrases } from './types';

function counted(count: number, one: string, many: string): string {
  return `${count} ${count === 1 ? one : many}`;
}

export const organiser: Phrases['organiser'] = {
  run: 'Ablauf',
  plan: 'Der Plan',
  planAbout: 'Solange ein Turnier läuft, gehören ihm die Tische ab Nummer 1.',
  name: 'Name',
  usualName: 'Knobelabend',
  format: 'Modus',
  formats: { 'knock-out': 'K.-o.-System', rounds: 'Feste Durchgänge' },
  formatsAbout: {
    'knock-out': 'Die Besten jedes Tisches kommen weiter, bis zum Finaltisch.',
    rounds: 'Alle spielen jeden Durchgang. Spieler und Mannschaften werden über alle gewertet.',
  },
  tableSize: 'Höchstens am Tisch',
  games: 'Spiele pro Durchgang',
  through: 'Weiter pro Tisch',
  throughAbout: 'Ohne Vorgabe lässt Knobel so viele weiterkommen, dass vier Durchgänge reichen.',
  toFit: 'Passend zum Abend',
  rounds: 'Durchgänge',
  create: 'Turnier anlegen',
  changePlan: 'Plan ändern',
  savePlan: 'Plan speichern',
  schedule: (rounds) => `Insgesamt ${counted(rounds, 'Durchgang', 'Durchgänge')}`,
  planned: ({ players, tables, through }) =>
    `${players} Spieler an ${counted(tables, 'Tisch', 'Tischen')}${through === null ? '' : `, je ${through} weiter`}`,
  needsEntrants: 'Ab zwei Meldungen stehen hier die Durchgänge.',

  draw: 'Tische auslosen',
  drawAgain: 'Neu auslosen',
  undraw: 'Auslosung zurücknehmen',
  start: 'Durchgang starten',
  seed: (seed) => `Auslosung Nr. ${seed}`,
  clashes: ({ teammates, opponents }) =>
    teammates + opponents === 0
      ? 'Niemand sitzt bei der eigenen Mannschaft oder einem früheren Gegner.'
      : `Zusammen sitzen ${counted(teammates, 'Paar', 'Paare')} aus einer Mannschaft und ${counted(opponents, 'Paar', 'Paare')} früherer Gegner.`,
  moveAbout: 'Zum Umsetzen wähle einen Namen, dann einen zweiten zum Tauschen oder einen Tisch.',
  moveHere: 'Hierher setzen',

  tablesDone: (done, all) => `${done} von ${counted(all, 'Tisch', 'Tischen')} fertig`,
  holdingUp: 'Hält alle auf',
  quiet: (minutes) => `Seit ${minutes} Min. kein Eintrag`,
  phones: { connected: 'Handy verbunden', away: 'Handy nicht verbunden', none: 'Kein Handy' },
  sources: { table: 'Fertig', stopped: 'Gestoppt', slip: 'Vom Zettel' },
  scoreHere: 'Hier eintragen',
  callTime: 'Die Zeit ist um',
  callTimeAbout:
    'Kein Tisch beginnt ein weiteres Spiel, und nicht gespielte Spiele zählen nach Wahrscheinlichkeit. Was soll mit den laufenden Spielen geschehen?',
  playOut: 'Zu Ende spielen',
  stopNow: 'Werten, wie sie stehen',
  resume: 'Doch weiterspielen',
  ties: {
    through: (table) => `Tisch ${table}: Auswürfeln, wer weiterkommt`,
    prize: () => 'Auswürfeln um einen Preis',
    booby: () => 'Auswürfeln um den Trostpreis',
    team: () => 'Auswürfeln um den Mannschaftspreis',
  },
  tieAbout: 'Jeder einen Würfel. Der Höchste liegt vorn, der Niedrigste hinten.',
  boobyAbout: 'Jeder einen Würfel. Der Niedrigste bekommt den Trostpreis.',
  saveRollOff: 'Würfe speichern',
  dieNeeded: (name) => `Wähle den Würfel von ${name}.`,
  tiedAgain: 'Wer gleich geworfen hat, würfelt noch einmal.',
  unroll: 'Letztes Auswürfeln zurücknehmen',
  finish: 'Sieger bekanntgeben',
  close: 'Turnier beenden',
  closeAbout: 'Der Fernseher zeigt wieder die Tafel. Die Ergebnisse bleiben hier bis zum nächsten Turnier.',
  closeEarly: 'Es hat noch keine Sieger und lässt sich nicht wieder öffnen.',
  reallyClose: 'Ja, beenden',
  cancel: 'Abbrechen',
  areYouSure: 'Bevor du das tust',
  goAhead: 'Ja, weiter',
  tv: 'Der Fernseher zeigt',

  entrants: 'Meldungen',
  onward: 'Zum Ablauf',
  enter: 'Melden',
  enterAbout: 'Zwei Leute gleichen Namens brauchen einen Zusatz, etwa einen Anfangsbuchstaben.',
  enterAll: (count) => `Alle ${count} melden`,
  withdraw: 'Abmelden',
  withdrawOne: (name) => `${name} abmelden`,
  comeBack: 'Wieder melden',
  lateAbout:
    'Nachzügler steigen beim nächsten Spiel eines Tisches ein. Ein verpasstes oder laufendes Spiel gilt als verloren.',

  printouts: 'Listen',
  noPrintouts: 'Sobald die Tische eines Turniers ausgelost sind, gibt es hier die Listen zum Drucken und Speichern.',
  slips: 'Zettel',
  slipAbout: 'Für jeden mitzählen und den Zettel mit den Summen abgeben.',
  enterResult: 'Ergebnis eintragen',
  correctResult: 'Ergebnis korrigieren',
  resultAbout:
    'Die Summen jedes Spielers aus seinen Spielen. Sie ersetzen, was der Tisch eingetragen hat. Ein verpasstes Spiel kommt als Niederlage hinzu.',
  saveResult: 'Ergebnis speichern',
  dropSlip: 'Die Spiele des Tisches werten',
  resultSaved: (table) => `Das Ergebnis von Tisch ${table} ist gespeichert.`,
  effect: {
    none: 'Es kommen dieselben weiter, die späteren Auslosungen bleiben. Die Rangliste ändert sich.',
    undeserving: (names) => `Nicht mehr weiter, aber im nächsten Durchgang ausgelost: ${names}.`,
    deserving: (names) => `Jetzt weiter, aber nicht im nächsten Durchgang: ${names}.`,
    tied: (names) => `Jetzt gleichauf um den letzten Platz, der weiterkommt: ${names}.`,
    choice: (rounds, started) =>
      `Lass die späteren Auslosungen stehen, oder verwirf ${counted(rounds, 'Durchgang', 'Durchgänge')}${started ? ' samt den Spielen dort' : ''} und lose neu aus.`,
    keep: 'Speichern, Auslosungen behalten',
    discard: 'Speichern und verwerfen',
  },
};
