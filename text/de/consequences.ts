import type { Consequence } from '../../engine/tournament/consequences';
import type { Phrases } from './types';

const NAMES_TOLD = 5;

function sentence(what: Consequence, list: (names: string[]) => string, ahead: boolean): string {
  const names = 'names' in what ? what.names : [];
  const who = names.length > NAMES_TOLD ? `${names.length} Leute` : list([...names]);
  const [is, then] = ahead ? ['wird', 'dann '] : ['ist', ''];
  switch (what.kind) {
    case 'entered':
      return `${ahead ? 'Wird gemeldet' : 'Gemeldet'}: ${who}.`;
    case 'already-entered':
      return `Schon gemeldet: ${who}. Eine andere Person braucht einen anderen Namen.`;
    case 'team-changed':
      return `${what.name} ${ahead ? 'wechselt dann' : 'wechselt'} die Mannschaft: bisher ${what.from ?? 'keine'}, jetzt ${what.to ?? 'keine'}.`;
    case 'seated':
      return `${ahead ? 'Wird gemeldet' : 'Gemeldet'} an Tisch ${what.table}: ${who}.`;
    case 'late':
      return what.missed < what.of
        ? `Zu spät für ${what.missed} von ${what.of} Spielen, die ${then}als verloren gelten: ${who}.`
        : `Zu spät für diesen Durchgang, dessen Spiele ${then}als verloren gelten: ${who}.`;
    case 'waiting':
      return `${ahead ? 'Dann auf' : 'Auf'} der Liste, aber bis zur nächsten Auslosung ohne Platz: ${who}. Wird ein Platz frei, melde die Person noch einmal.`;
    case 'back':
      return `${ahead ? 'Dann nicht' : 'Nicht'} mehr abgemeldet: ${who}.`;
    case 'struck-off':
      return `${who} ${is} von der Liste gestrichen.`;
    case 'withdrawn':
      return `${who} ${is} abgemeldet und bekommt keine Platzierung.`;
    case 'moved':
      return `${who} ${is} zum Ausgleich an Tisch ${what.table} umgesetzt.`;
    case 'now-through':
      return `${ahead ? 'Dann' : 'Jetzt'} weiter: ${who}.`;
    case 'no-longer-through':
      return `${ahead ? 'Dann nicht' : 'Nicht'} mehr weiter: ${who}.`;
    case 'draw-cancelled':
      return `Die Auslosung ${is} zurückgenommen.`;
    case 'roll-off-due':
      return 'Vor der nächsten Auslosung muss ein Gleichstand ausgewürfelt werden.';
    case 'podium-down':
      return `Das Treppchen ${is} ausgeblendet, bis du die Sieger neu bekanntgibst.`;
    case 'hands-dropped':
      return `Die eben eingetragenen Würfe an Tisch ${what.table} ${ahead ? 'werden' : 'sind'} verworfen.`;
    case 'game-forfeited':
      return `Das Spiel an Tisch ${what.table} gilt ${then}für den Abgemeldeten als verloren, wenn du das nicht zurücknimmst, bevor der Tisch weiterspielt.`;
    case 'game-restored':
      return `Das Spiel an Tisch ${what.table} steht wieder wie zuvor.`;
    case 'loss-stays':
      return `Verlassene oder verpasste Spiele an Tisch ${what.table} zählen weiter als verloren.`;
    case 'game-uncounted':
      return `Das laufende Spiel an Tisch ${what.table} zählt ${then}nicht mehr. Sag es den Spielern.`;
    case 'game-abandoned':
      return `Das laufende Spiel an Tisch ${what.table} ${is} als abgebrochen gespeichert.`;
  }
}

export const consequences: Phrases['consequences'] = {
  ahead: (what, list) => sentence(what, list, true),
  done: (what, list) => sentence(what, list, false),
};
