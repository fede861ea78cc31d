import { capital, type Words } from '../vocabulary';
import { nominative, takesThe } from './grammar';
import type { Phrases } from './types';

/** The one-page card for beside the number pad. Among the keys, any word but Enter stands for something to type. */
export const keyCard = (w: Words): Phrases['keyCard'] => ({
  title: 'Tastenkarte',
  print: 'Drucken',
  note: 'Num Lock darf an oder aus sein. Ab zehn Spielern hat ein Platz zwei Ziffern.',
  sections: [
    {
      title: 'Nur, was du gesehen hast',
      rows: [
        ['+ Platz Zahl', `Dieser Spieler kassiert so viele ${w.deckels}.`],
        ['+ Platz +', `Dieser Spieler ${takesThe(w.leg)}.`],
        ['+ Platz /', 'Dieser Spieler verliert das Spiel.'],
        ['+ / Stapel', 'Nachtragen: jeden Stapel der Reihe nach. / zählt zehn dazu.'],
        ['+ Enter', 'Wer dran ist, setzt aus.'],
      ],
    },
    {
      title: 'Würfel',
      rows: [
        ['1–6', 'Ein Würfel. Der letzte schließt die Eingabe ab.'],
        [
          '7 8 9',
          'Vor dem Ergebnis: im Ersten, Zweiten oder Dritten. Liegen Würfel: den ersten, zweiten oder dritten rauslegen.',
        ],
        ['Enter', 'Stehen lassen oder bestätigen.'],
        ['0 Enter', 'Verdeckt lassen.'],
        ['+', 'Sechsen drehen oder Ja sagen.'],
        ['/ Platz Würfel', `${capital(nominative.whole(w.round))}: erst der Verlierer, dann der beste Wurf.`],
        ['5', 'Am Bildschirm würfeln.'],
      ],
    },
    {
      title: 'Strafen',
      rows: [
        ['* Platz Enter', 'Ein warmer Gin. Ohne Platz: für den, der dran ist.'],
        ['* Platz Nummer', 'Eine andere Strafe.'],
        ['* Platz +', 'Die Strafe ist beglichen.'],
        ['0 4', 'Würfel auf Kippe. Dann +, falls einer am Boden liegt.'],
      ],
    },
    {
      title: 'Vertippt',
      rows: [
        ['.', 'Eine Ziffer löschen oder zurück.'],
        ['-', 'Rückgängig. Leert eine angefangene Eingabe.'],
        ['0 1', 'Wiederherstellen.'],
        ['0 5', 'Verlauf: Einträge korrigieren, Spielstand von Hand setzen.'],
      ],
    },
    {
      title: 'Der Tisch',
      rows: [
        ['Enter +', 'Nach dem Spiel: Revanche.'],
        ['0 9', 'Neues Spiel.'],
        ['+', 'Bei der Frage nach Spielern oder Namen: die Stammgäste. 0 blättert.'],
        ['/', 'Zwischen den Spielen: der Abend. Dann begleicht + Schulden. Im Spiel erst 0 7.'],
        ['0 6', 'Einsteigen, aussteigen, umbenennen, umsetzen.'],
        ['9', 'Zwischen den Spielen: Code fürs Handy. Im Spiel erst 0 6. 0 6 8 meldet es ab.'],
        ['0 2', 'Nur Ergebnisse, jeder Wurf oder virtuelle Würfel.'],
        ['0 7', 'Anleitung, Würfe und Regeln auf dem Fernseher.'],
        ['0 3', '633 Squadron summen.'],
        ['0 *', 'USB-Würfel pausieren oder weiter.'],
        ['0 +', 'Ton aus oder an.'],
        ['0 /', 'Zwischen Tafel und Konsole wechseln.'],
      ],
    },
  ],
});
