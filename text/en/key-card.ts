import type { Words } from '../vocabulary';

/** Keys, and what they do. A word in lower case stands for something to type. */
type Row = readonly [keys: string, does: string];

interface Section {
  readonly title: string;
  readonly rows: readonly Row[];
}

/** The one-page card for beside the number pad. */
export const keyCard = (w: Words) => {
  const sections: readonly Section[] = [
    {
      title: 'Only what you saw',
      rows: [
        ['+ seat number', `That player took so many ${w.deckels}.`],
        ['+ seat +', `That player took the ${w.leg}.`],
        ['+ seat /', 'That player lost the game.'],
        ['+ / piles', 'Catch up: each pile in seat order. / adds ten.'],
        ['+ Enter', 'The player at the cup passes.'],
      ],
    },
    {
      title: 'Dice',
      rows: [
        ['1–6', 'A die. The last die of an entry commits it.'],
        [
          '7 8 9',
          'Before a hand: it took one, two or three throws. With dice showing: keep the first, second or third.',
        ],
        ['Enter', 'Stand, or confirm.'],
        ['0 Enter', 'Leave the cup covered.'],
        ['+', 'Turn the sixes, or answer yes.'],
        ['/ seat dice', `A whole ${w.round}: the loser, then the best hand.`],
        ['5', 'Throw the on-screen dice.'],
      ],
    },
    {
      title: 'Forfeits',
      rows: [
        ['* seat Enter', 'A warm gin shot. With no seat, for the player at the cup.'],
        ['* seat number', 'Another forfeit.'],
        ['* seat +', 'That forfeit is served.'],
        ['0 4', 'Cocked dice. Then + if one hit the floor.'],
      ],
    },
    {
      title: 'Mistakes',
      rows: [
        ['.', 'Rub out a digit, or go back.'],
        ['-', 'Undo. With digits pending, clear them.'],
        ['0 1', 'Redo.'],
        ['0 5', 'The log: correct any entry, or change the piles by hand.'],
      ],
    },
    {
      title: 'The table',
      rows: [
        ['Enter +', 'After a game: a rematch.'],
        ['0 9', 'A new game.'],
        ['+', 'Where players or a name are asked for: the regulars. 0 turns the page.'],
        ['/', 'Between games: tonight’s losses and debts. Then + settles one. In a game, 0 7 first.'],
        ['0 6', 'Join, leave, rename, change seats.'],
        ['9', 'Between games: a code to score by phone. In a game, 0 6 first. 0 6 8 drops the phone.'],
        ['0 2', 'Final hands, every throw, or on-screen dice.'],
        ['0 7', 'How to play, then the hands and the rules, on the TV.'],
        ['0 3', 'Hum 633 Squadron.'],
        ['0 *', 'Pause the serial dice, or resume.'],
        ['0 +', 'Mute, or sound on.'],
        ['0 /', 'Switch between board and console.'],
      ],
    },
  ];
  return {
    title: 'Key card',
    print: 'Print',
    note: 'Num Lock may be on or off. With ten or more players, a seat is two digits.',
    sections,
  };
};
