import { rulebookFrom } from '../rulebook';
import type { Words } from '../vocabulary';
import { accusative, dative, takesThe, taking } from './grammar';
import { switches } from './switches';
import type { Phrases } from './types';

/** The rules in force, for the TV. `text/rulebook.ts` picks, orders and marks these sentences. */
export const rulebook = (w: Words): Phrases['rulebook'] =>
  rulebookFrom({
    switches: switches(w),
    titles: {
      starting: 'Der Anfang',
      turn: 'Ein Zug',
      paying: 'Die Abrechnung',
      ending: 'Das Ende',
      customs: 'Bräuche',
      lore: 'Namen und Legenden',
      forfeits: 'Strafen',
    },
    rules: {
      rollOff: 'Jeder wirft einen Würfel, der Höchste legt vor. Wer oben gleichauf liegt, wirft noch einmal.',
      limit: 'Es geht im Uhrzeigersinn. Wer vorlegt, hat bis zu drei Würfe, und keiner darf öfter werfen als er.',
      bonusUncounted: 'Extrawürfe zählen dabei nicht mit, und einer kann den nächsten bringen.',
      comingAndGoing: `Einsteigen kannst du vor ${dative.every(w.round)}. Wer geht, gibt seine ${w.deckels} an die Bank zurück.`,

      turning:
        'Fallen zwei oder drei Sechsen, darfst du alle bis auf eine zu Einsen drehen, musst dann aber weiterwürfeln.',

      ladder: `Von oben: ${w.aus}, ${w.max(6)} bis 2, ${w.triple}, ${w.street}, dann der Rest, hohe Augen zuerst.`,
      payment: `Wer unten liegt, kassiert aus der Bank so viele ${w.deckels}, wie der beste Wurf wert ist.`,

      aus: `Hat jemand ${w.aus}, ${taking(w.leg).takes} der Letzte auf der Stelle ${accusative.the(w.leg)}.`,
      emptyBank: 'Ist die Bank leer, gibt der Beste vom eigenen Stapel ab.',
      outOrAll: `Wer dann keine ${w.deckels} hat, ist fein raus. Wer alle hat, ${takesThe(w.leg)}.`,
      everyLeg: `Wer ${accusative.every(w.leg)} ${taking(w.leg).takes}, hat das Spiel verloren.`,
      final: `Trifft es zwei verschiedene Spieler, machen sie ${dative.inThe(w.final)} aus, wer das Spiel verliert.`,

      cocked:
        'Liegt ein Würfel auf Kippe, auf einem anderen oder neben dem Tisch, gilt der ganze Wurf nicht und wird wiederholt.',
      slipped: 'Ein Würfel, der aus dem Becher rutscht, gilt. Im letzten Wurf bleiben die anderen verdeckt.',
      dropped: `Fällt dir Würfel, Becher, ${w.deckel} oder ${w.leg} auf den Boden, kostet das einen warmen Gin.`,
      julieGrabbed: `Pass auf deine ${w.julie} auf: Klaut dir jemand die Zweien, trinkst du einen warmen Gin.`,
      manners: 'Wer würfelt, bevor er dran ist, oder Würfel versteckt, wird verwarnt.',
      goats:
        'Verwarnt wird, wer von Ziegen redet, den roten Würfel dreht oder nicht austrinkt, wenn der Verlierer zur Theke geht.',
      dangerMouse: 'Einer am Tisch, die Danger Mouse, hütet die Bank.',
      beer: `Wer verliert, zahlt ${w.beer} für alle Mitspieler.`,

      otherNames: 'Das Spiel heißt auch Knobel, Knobeln, Knoble, Generals, Schocken, Jule, Mörkeln, Maxen und Meiern.',
      general: 'In Namibia heißen drei Einsen nicht nur Aus, sondern auch General.',
      legend: 'Der Knoble-Legende nach lernte ein Master Cullen das Spiel von einem Geistlichen aus Leicester.',
      halves: 'Weil jedes Spiel mit einer Lage endet, raten die Knoble-Spieler zu kleinen Gläsern.',
    },
    credit:
      'Nach den Official Namibia Knobel Rules von Leigh Westerdale, Round Table Walvis Bay 36, ' +
      'und den Knoble-Regeln von John Bright’s Regiment of Foote.',
    legend: { reading: 'Ganz oder teils unsere Auslegung, nicht aus einem Regelblatt', house: 'Hausregel' },
  });
