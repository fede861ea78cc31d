import type { Words } from '../vocabulary';
import { list } from './counts';
import type { Phrases } from './types';

/** The roster on the console, and picking from it for a seat. */
export const regulars = (_w: Words): Phrases['regulars'] => ({
  title: 'Stammgäste',
  search: 'Name oder Team suchen',
  count: (found, all) => (found === all ? `${all} insgesamt` : `${found} von ${all}`),
  none: 'Noch keine Stammgäste. Wer unter eigenem Namen mitspielt, wird einer.',
  noMatch: 'Niemand passt dazu. Versuch es mit einem Teil des Namens.',
  showMore: (left) => `Mehr zeigen (noch ${left})`,
  games: (games) => (games === 1 ? '1 Spiel' : `${games} Spiele`),
  alsoSpelt: (names) => `Auch geschrieben: ${list(names)}`,
  retired: 'Im Ruhestand',
  cancel: 'Abbrechen',

  name: 'Name',
  team: 'Team',
  noTeam: 'Keins',
  save: 'Speichern',
  saved: (name) => `${name} ist gespeichert.`,
  nameNeeded: 'Der Name darf nicht leer sein. Tipp einen ein und speichere dann.',

  retiring: 'Ruhestand',
  retireAbout: 'Wer im Ruhestand ist, wird für kein Spiel mehr vorgeschlagen. Die Zahlen bleiben.',
  retire: 'In den Ruhestand',
  bringBack: 'Zurückholen',
  hasRetired: (name) => `${name} ist im Ruhestand.`,
  isBack: (name) => `${name} ist wieder dabei.`,

  merging: 'Eine Person, zwei Schreibweisen',
  mergeAbout: 'Die Spiele zählen dann zusammen. Das lässt sich wieder trennen.',
  otherSpelling: 'Andere Schreibweise suchen',
  whichStays: (one, other) => `${one} und ${other} sind dieselbe Person. Welcher Name bleibt?`,
  keep: (name) => `${name} behalten`,
  merged: (from, into) => `${from} ist jetzt eine andere Schreibweise von ${into}.`,
  spellingAbout: 'Eine andere Schreibweise. Beim Trennen nimmt sie ihre Spiele mit.',
  separate: 'Trennen',
  separated: (name) => `${name} ist wieder eine eigene Person.`,

  erasing: 'Namen löschen',
  eraseAbout: 'Entfernt den Namen aus allem, was Knobel aufbewahrt.',
  erase: 'Löschen …',
  askErase: (name) => `${name} endgültig löschen?`,
  eraseEffects: [
    'Der Name wird in allen Schreibweisen aus jedem gespeicherten Spiel und jeder aufbewahrten Sicherung entfernt.',
    'Die Ergebnisse bleiben, unter einem Ersatznamen.',
    'Das lässt sich nicht rückgängig machen.',
    'Sicherungen und Exporte, die anderswo gespeichert wurden, bleiben, wie sie sind.',
  ],
  reallyErase: 'Endgültig löschen',
  working: (name) => `${name} wird gelöscht. Bei vielen gespeicherten Spielen dauert das eine Weile.`,
  remains: (places) =>
    `Er steht vielleicht noch in Dateien, die nicht von Knobel stammen oder unlesbar sind. Sieh dort selbst nach: ${places.join(', ')}`,
  erased: (standIn) => `Der Name ist gelöscht. In den gespeicherten Spielen steht jetzt „${standIn}“.`,

  whoPlays: 'Wer spielt mit? Im Uhrzeigersinn',
  seated: (seat, name) => `${seat}. ${name}`,
  hasSeat: (name) => `${name} sitzt schon am Tisch.`,
  takeBack: 'Letzten zurücknehmen',
  turnPage: (page, pages) => `Mehr (${page} von ${pages})`,
  allSeated: 'Alle Stammgäste sitzen schon am Tisch. Tipp einen neuen Namen ein.',
});
