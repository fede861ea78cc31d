import type { RefusalReason } from '../../engine/tournament/order';
import { MAX_ENTRANTS } from '../../engine/tournament/tournament';

export const tournamentRefusals: Readonly<Record<RefusalReason, string>> = {
  'none-open': 'Es läuft kein Turnier. Leg erst eins an.',
  'not-now': 'Das geht im Turnier gerade nicht. Vielleicht hat eben jemand den nächsten Schritt gestartet.',
  'table-size': 'Nach diesen Regeln passen nicht so viele an einen Tisch. Wähle kleinere Tische.',
  'plan-fixed': 'Modus und Regeln stehen fest, sobald ein Durchgang gespielt ist.',
  'too-few': 'Zum Auslosen braucht es mindestens zwei Meldungen.',
  'too-many': `Ein Turnier hat höchstens ${MAX_ENTRANTS} Meldungen.`,
  'too-late': 'Zum Nachmelden ist es zu spät: An keinem Tisch, der noch offen ist, ist ein Stuhl frei.',
  'not-entered': 'Diese Person ist in diesem Durchgang nicht dabei.',
  'bad-draw': 'In dieser Auslosung sitzt nicht jeder genau einmal.',
  'no-such-table': 'Diesen Tisch gibt es in dem Durchgang nicht.',
  'chair-taken':
    'Ein Nachzügler sitzt auf dem Platz eines Abgemeldeten, und für beide ist der Tisch zu voll. Einer muss aussetzen, und seine Spiele dort gelten als verloren.',
  'table-full': 'Der Tisch ist nach diesen Regeln voll. Tausch stattdessen zwei Leute.',
  'table-empty': 'Dann säße jemand allein am Tisch. Tausch stattdessen zwei Leute.',
  'bad-slip': 'Ein Ergebnis braucht für jeden am Tisch eine Zeile, und nicht mehr Niederlagen als Spiele.',
  'slip-losers':
    'Jedes beendete Spiel hat einen Verlierer. Die Niederlagen müssen zusammen die Spiele des Tisches ergeben.',
  'slip-missed': 'Jemand hat mehr Spiele verloren und verpasst, als der Durchgang hat.',
  'slip-legs': 'So viel geben diese Spiele nicht her. Prüfe die Spalte nach den Niederlagen.',
  'slip-deckels': 'So viel kassiert in diesen Spielen niemand. Prüfe die kassierten Zahlen.',
  'slip-needed': 'Der Tisch hat nicht alle Spiele eingetragen. Sein Ergebnis lässt sich ändern, aber nicht entfernen.',
  'no-such-tie': 'Diese Spieler liegen nicht oder nicht mehr gleichauf.',
  'line-up': 'Wer hier spielt, bestimmt das Turnier. Die Spielleitung kann jemanden nach- oder abmelden.',
  withdrawn:
    'Damit liefe ein Spiel mit jemandem weiter, der abgemeldet ist. Die Spielleitung kann ihn wieder melden oder das Ergebnis korrigieren.',
  discarded:
    'Die Spielleitung hat diesen Durchgang verworfen, das Spiel zählt nicht mehr. Wartet auf die nächste Auslosung.',
  'played-out': 'Dieser Tisch ist mit dem Durchgang fertig. Wartet auf die nächste Auslosung.',
  'first-game': 'Hier hat der Durchgang begonnen, weiter zurück geht es nicht.',
  stopped: 'Die Zeit ist um, das Spiel zählt, wie es stand. Die Spielleitung kann das Ergebnis korrigieren.',
  'needs-deckels': 'Im Turnier entscheidet bei Gleichstand, was jeder kassiert hat. Bitte jede Runde eintragen.',
  'on-slip': 'Die Spielleitung hat das Ergebnis dieses Tisches eingetragen, und nur sie kann es korrigieren.',
  used: 'Auf dem Spiel beruht schon eine Auslosung oder ein Preis. Die Spielleitung kann das Ergebnis korrigieren.',
};
