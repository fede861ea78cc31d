import { rulebookFrom } from '../rulebook';
import type { Words } from '../vocabulary';
import { takesThe } from './grammar';
import { switches } from './switches';

/** The rules in force, for the TV. `text/rulebook.ts` picks, orders and marks these sentences. */
export const rulebook = (w: Words) =>
  rulebookFrom({
    switches: switches(w),
    titles: {
      starting: 'Starting',
      turn: 'A turn',
      paying: 'Paying',
      ending: 'Ending',
      customs: 'Customs',
      lore: 'Names and lore',
      forfeits: 'Forfeits',
    },
    rules: {
      rollOff: 'Everyone rolls one die and the highest starts; those who share the highest roll again.',
      limit:
        'Play runs clockwise. The starter has up to three throws, and nobody else gets more than the starter took.',
      bonusUncounted: 'Bonus throws are left out of that count, and one may earn another.',
      comingAndGoing: `Newcomers sit down before a ${w.round} begins; a leaver’s ${w.deckels} return to the bank.`,

      turning: 'Throw two or three sixes and you may turn all but one into ones, but then you must throw again.',

      ladder: `From the top: ${w.aus}, ${w.max(6)} down to 2, ${w.triple}, ${w.street}, then the rest, higher dice first.`,
      payment: `The lowest hand takes as many ${w.deckels} from the bank as the best hand is worth.`,

      aus: `With ${w.aus} on top, the lowest hand ${takesThe(w.leg)} outright.`,
      emptyBank: 'Once the bank is empty, whoever has the best hand pays from their own pile.',
      outOrAll: `From then on a player with no ${w.deckels} is safe, and one who collects them all ${takesThe(w.leg)}.`,
      everyLeg: `Take every ${w.leg} and you have lost the game.`,
      final: `If two players take one each, they meet in the ${w.final}, and whoever takes that loses.`,

      cocked: 'If a die lands cocked, stacked or off the table, the whole throw is taken again at no cost.',
      slipped: 'A die that slips out of the cup counts as thrown. On a last throw, the others stay covered.',
      dropped: `Letting a die, cup, ${w.deckel} or ${w.leg} hit the floor costs a shot of warm gin.`,
      julieGrabbed: `Guard your ${w.julie}: if someone snatches its twos, you drink a warm gin.`,
      manners: 'Throwing before your turn, or hiding dice from the table, earns a warning.',
      goats: 'Talk of goats, turning the red die, or drink left when the loser goes to the bar earns a warning.',
      dangerMouse: 'One player, the Danger Mouse, looks after the bank.',
      beer: `The loser buys ${w.beer} for everyone who played.`,

      otherNames:
        'The game is also called Knobel, Knobeln, Knoble, Generals, Schocken, Jule, Mörkeln, Maxen and Meiern.',
      general: 'In Namibia, three ones are called a General as well as an Aus.',
      legend: 'Knoble’s legend has it that a Master Cullen learnt the game from a clergyman of Leicester.',
      halves: 'Since every game ends in a round of drinks, Knoble’s players advise drinking halves.',
    },
    credit:
      'After the Official Namibia Knobel Rules, from Leigh Westerdale of Round Table Walvis Bay 36, ' +
      'and the Knoble rules of John Bright’s Regiment of Foote.',
    legend: { reading: 'Our reading, wholly or in part: not from a rule sheet', house: 'A rule of this house' },
  });
