import type { EntryView } from '../../engine/types';
import type { Phrasebook } from '../phrasebook';
import type { Words } from '../vocabulary';
import { throwCount } from './counts';

export const formats = { generals: 'Generals', dots: 'Highest dots', closest: 'Closest to a number' };

/** Each entry as a noun phrase, to follow "Undo" or to stand in a log. */
export function entries(
  w: Words,
  forfeit: (reason: string) => string,
): Phrasebook<EntryView['command'], 'type', [name: string]> {
  const inThrows = (throws?: number): string => (throws ? ` in ${throwCount(throws)}` : '');
  return {
    'new-game': () => 'the start of the game',
    rematch: () => 'the rematch',
    'roll-off': ({ die }, name) => `${name}’s ${die} in the roll-off`,
    starter: (_, name) => `${name} as starter`,
    hand: ({ dice, throws, built }, name) => `${name}’s ${w.exactHand(dice, built)}${inThrows(throws)}`,
    throw: ({ dice }, name) => `${name}’s throw of ${dice.join('-')}`,
    turn: (_, name) => `${name} turning sixes`,
    stand: (_, name) => `${name} standing`,
    cover: ({ throws }, name) => `${name}’s covered cup${inThrows(throws)}`,
    cocked: () => 'the cocked dice',
    hum: () => 'the hum',
    bought: (_, name) => `${name} buying ${w.beer}`,
    result: ({ dice, built }, name) => `${name} losing to ${w.exactHand(dice, built)}`,
    'took-deckels': ({ deckels }, name) => `${w.count(deckels)} for ${name}`,
    'took-leg': (_, name) => `the ${w.leg} for ${name}`,
    'lost-game': (_, name) => `${name} losing the game`,
    foul: (_, name) => `${name}’s foul`,
    pass: (_, name) => `${name} passing`,
    'play-off': (choice) => {
      if (choice.format === 'skip') return 'skipping the play-off';
      return `the play-off’s format (${choice.format === 'closest' ? `closest to ${choice.number}` : formats[choice.format]})`;
    },
    join: (_, name) => `${name} joining`,
    leave: (_, name) => `${name} leaving`,
    rename: ({ seat }, name) => `seat ${seat}’s new name, ${name}`,
    move: ({ to }, name) => `${name} moving to seat ${to}`,
    'danger-mouse': (_, name) => `${name || 'nobody'} as Danger Mouse`,
    adjust: ({ deckels, legs, starter, missed }) =>
      missed && deckels
        ? `catching up to ${deckels.join('-')}`
        : `the change by hand (${
            [
              ...(deckels ? [`piles ${deckels.join('-')}`] : []),
              ...(legs?.some(Boolean) ? [`${w.legs} ${legs.join('-')}`] : []),
              ...(starter ? [`seat ${starter} starts`] : []),
            ].join(', ') || `no ${w.legs}`
          })`,
    correct: (_, name) => `the correction${name && ` for ${name}`}`,
    penalty: ({ reason }, name) => `${name}’s forfeit (${forfeit(reason)})`,
    served: ({ reason }, name) => `${name} serving a forfeit (${forfeit(reason)})`,
  };
}
