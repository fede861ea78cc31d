import { digits } from '../../engine/dice';
import type { EntryView } from '../../engine/types';
import type { Failure } from '../../protocol/failure';
import { TRUSTED_RUN } from '../../protocol/limits';
import type { Phrasebook } from '../phrasebook';
import type { Words } from '../vocabulary';
import { diceCount, throwCount } from './counts';
import { takesThe } from './grammar';
import { badList } from './sheet';
import { tournamentRefusals } from './tournament-refusals';

export function failures(w: Words, entry: (entry: EntryView) => string): Phrasebook<Failure, 'code'> {
  return {
    'wrong-phase': ({ phase }) =>
      ({
        idle: 'No game has started at this table. Start one first.',
        'roll-off': 'Not yet: the roll-off is still on. Enter one die each, or name the starter.',
        round: `Not now: this ${w.round} is still being thrown.`,
        opening: 'Not now: the opening comes first. Enter the hand that the board asks for.',
        'play-off': 'Not now: the play-off comes first.',
        over: 'The game is over. Start a rematch or a new game, or undo.',
      })[phase],
    'no-such-seat': ({ seat }) => `There is no seat ${seat} at this table.`,
    'not-playing': ({ name, passed }) =>
      passed ? `${name} has passed this ${w.round}.` : `${name} is out of this ${w.leg}.`,
    'too-few-players': () => 'A game needs at least two players.',
    'too-many-players': ({ most }) => `These rules seat at most ${most} players.`,
    'name-taken': ({ name }) => `Two players would be called ${name}. Add an initial to one.`,
    'special-aus': () => 'Three ones are already the best hand, so they can’t be a special.',
    'special-twice': ({ dice }) => `${digits(dice)} is listed as a special twice.`,
    'over-limit': ({ limit }) => `The starter set the limit at ${throwCount(limit)}.`,
    'no-throw-left': () => 'No throw is left. Stand, or turn the sixes.',
    'wrong-dice-count': ({ expected }) => `This throw takes ${diceCount(expected)}.`,
    'must-beat': ({ best }) => `That doesn’t beat ${w.exactHand(best)}, and a throw is left: throw again.`,
    'cannot-keep': ({ why }) =>
      ({
        'nothing-showing': 'No dice can be set aside before this throw.',
        'not-thrown': 'Only dice that were just thrown can be set aside.',
        all: 'At least one die must be thrown again. To keep them all, stand.',
        'only-ones': 'Under these rules only ones can be set aside.',
      })[why],
    'cannot-turn': ({ why }) =>
      ({
        'no-sixes': 'Turning takes two or three sixes in the throw just entered.',
        turned: 'The sixes are turned already. Throw the rest.',
      })[why],
    'cannot-stand': ({ why }) =>
      ({
        fresh: 'No dice are showing to stand on. Enter them first.',
        turned: 'After turning sixes, the rest must be thrown.',
        covered: 'The cup is still covered. Enter what is under it.',
      })[why],
    'cannot-cover': ({ why }) =>
      ({
        'switched-off': 'Under these rules no cup stays covered. Enter the dice.',
        bonus: 'Only a throw within the limit can be covered, never a bonus throw.',
        'throws-entered': 'This turn’s throws are entered already, so leave out their number.',
      })[why],
    'cannot-join': () => `Nobody can join or change seats while dice are on the table. Finish this ${w.round} first.`,
    'cannot-skip': () => `This play-off decides who ${takesThe(w.leg)}, so it can’t be skipped.`,
    'format-needed': () => 'Pick the play-off’s format first.',
    'format-chosen': () => 'The play-off’s format is picked already. Undo to change it.',
    'cannot-pass': ({ why }) =>
      why === 'thrown'
        ? 'A player can pass only before their first throw.'
        : 'Two players must throw, so nobody else can pass.',
    'same-player': () => 'The loser and the winner must be two different players.',
    'winner-needed': () => `The bank can’t pay this, so name the winner: the ${w.deckels} come from that pile.`,
    'no-julie-triple': ({ why }) =>
      ({
        'switched-off': 'These rules have no Julie and triple.',
        'no-triple': 'The Julie and triple rule needs a triple as the best hand.',
      })[why],
    'nothing-to-buy': () => `Nobody at the table still owes ${w.beer}.`,
    'no-fouls': () => 'These rules have no fouls.',
    'cannot-retake': ({ why }) =>
      ({
        'switched-off': 'Under these rules, dice that were set aside stay out.',
        'not-now': 'No dice can go back in the cup before this throw.',
        'not-kept': 'Only dice that were set aside earlier can go back in the cup.',
      })[why],
    'no-hum': () => 'Nobody hums under these rules.',
    'unknown-forfeit': ({ reason, known }) => `There is no forfeit “${reason}”. Pick from: ${known.join(', ')}.`,
    'too-many-forfeits': ({ name, most }) => `${name} owes ${most} forfeits already. Serve some first.`,
    'nothing-owed': ({ name }) => `${name} doesn’t owe that forfeit.`,
    'forfeit-twice': ({ reason }) => `The forfeit “${reason}” is listed twice.`,
    'cannot-adjust': ({ why }) =>
      ({
        'one-each': 'Give one number for each player.',
        legs: `With those ${w.legs} the game would be over already.`,
        'holds-all': `Whoever holds all the ${w.deckels} ${takesThe(w.leg)}: enter that instead.`,
        'not-finalist': `In the ${w.final}, only its two players hold ${w.deckels}.`,
      })[why],
    'wrong-total': ({ found, total }) => `That makes ${w.count(found)}, but the game has ${total}.`,
    'no-such-entry': ({ rev }) => `This game has no entry ${rev} that could be corrected.`,
    'no-longer-fits': ({ first, count }) =>
      `After that, ${entry(first)} (rev ${first.rev}) would no longer fit${count > 1 ? `, nor would ${count - 1} more` : ''}. Nothing has changed.`,
    'nothing-to-undo': () => 'There is nothing to undo.',
    'nothing-to-redo': () => 'There is nothing to redo.',
    tournament: ({ why }) => tournamentRefusals[why],

    'bad-command': ({ detail }) => `That is not a command Knobel understands: ${detail}.`,
    forbidden: ({ why, seconds = 0 }) =>
      ({
        origin: 'Pages from other sites may not use this scoreboard.',
        host: 'Reach the scoreboard by the address that it printed when it started.',
        pin: 'In the kiosk, that needs the organiser’s PIN.',
        'wrong-pin': 'That is not the PIN.',
        'pin-at-pc': 'Too many wrong PINs have come from the network. Give the PIN at the PC first.',
        'closed-game':
          'That game ended before tonight, or before this device was paired. Ask the organiser to change it at the PC.',
        'slow-down': `Too many wrong tries. Try again in ${seconds} seconds.`,
        role: 'This device may not do that. To score, it must be paired to this table.',
        unpaired: 'This device is not paired. Ask the organiser for a new code.',
        'wrong-code': 'That code is wrong, used or out of date. Ask the organiser for a new one.',
      })[why],
    'earlier-night': () => 'That would change a game of an earlier night.',
    'not-found': ({ path }) =>
      `There is nothing at ${path}.${path.includes('/api/tables') ? ' Tables are numbered 1 to 200.' : ''}`,
    stale: () => 'Someone else has just made an entry. Check the board, then enter it again if it is still missing.',
    'too-many-sponsors': ({ most }) => `There is room for ${most} sponsors. Remove one first.`,
    'too-large': ({ limit }) => `That is too large: the limit is ${limit}.`,
    'not-saved': ({ cause }) => `Not saved, so not scored: ${cause}. Check the disk, then enter it again.`,
    'bad-file': ({ why, detail }) =>
      ({
        'not-json': `That file is broken, or is not a house-rules file: it is not JSON (${detail}).`,
        'not-house-rules': 'That is not a house-rules file. Pick one that Knobel has exported.',
        newer: `That file is of version ${detail}, from a newer Knobel. Update this one to import it.`,
        field: `That file can’t be used: ${detail}.`,
      })[why],
    'house-name-taken': ({ name }) => `There are house rules called ${name} already. Pick another name.`,
    'too-many-houses': ({ most }) => `Knobel keeps up to ${most} sets of house rules. Delete one first.`,
    'kept-dice-gone': ({ kept }) => `The dice set aside, ${kept.join('-')}, are not among them.`,
    'no-port-list': ({ cause }) =>
      `The serial ports can’t be listed (${cause}). On Linux that needs udev. A port’s name can still be typed.`,
    'pin-first': () => 'Set a PIN first. Without one, anyone could leave the kiosk.',
    'bad-backup': ({ why, detail }) =>
      ({
        'not-backup': 'That is not a Knobel backup. Nothing has changed.',
        damaged: `That backup is damaged (${detail}). Nothing has changed.`,
        newer: 'That backup is from a newer Knobel. Update this one to restore it. Nothing has changed.',
      })[why],
    'not-restored': ({ cause }) => `The backup was not restored: ${cause}.`,
    'no-backup': ({ cause }) => `The backup could not be saved: ${cause}.`,
    'bad-folder': ({ why, detail }) =>
      ({
        relative: 'Give the folder’s whole path, such as E:\\ or /media/stick.',
        'in-data': 'That is inside Knobel’s own data folder. Pick a folder on another disk.',
        missing: 'There is no such folder. If it is on a stick, plug that in.',
        refused: `That folder can’t be used: ${detail}.`,
      })[why],
    'cannot-book': ({ why }) =>
      ({
        'no-currency': 'The cash book is off. Pick a currency under Settings.',
        'no-member': 'Say which member it is for.',
        'no-entry': 'That entry is not in the book, or has been reversed already.',
        future: 'That night has not come yet.',
      })[why],
    'bad-list': badList,
    'no-such-person': () => 'That person is no longer among the regulars.',
    'both-entered': () => 'Both are entered in the tournament. Withdraw one of them first, or merge them afterwards.',
    'same-person': () => 'Pick two different people to merge.',
    'person-exists': ({ name }) => `${name} has that name already. If the two are one person, merge them.`,
    'made-up-name': ({ name }) => `“${name}” stands for a player without a name. Pick another.`,
    'not-erased': ({ cause }) => `Nothing was erased: ${cause}.`,
    'nothing-to-settle': () => 'That is no longer owed. Someone may just have settled it.',
    'no-such-game': () => 'That game is no longer stored, or its file is damaged.',
    'camera-untried': () => `The camera may score by itself once ${TRUSTED_RUN} readings in a row were right.`,
    'table-has-dice': ({ table }) =>
      `Table ${table} can have serial dice or the camera, but not both. Switch the other off first.`,
    'computers-move': () => 'The computer is playing. Wait for your turn.',
    'game-lost': () =>
      'Some of this table’s entries are missing. On the console, fetch them from the backup or carry on without them. Or start the next game.',
    'not-now': ({ cause }) => `Not now: ${cause}.`,
    'too-fast': () => 'This device is sending too much at once. Wait a moment.',
    offline: () => 'The scoreboard can’t be reached. Check that it is running, then check the board.',
    internal: ({ cause }) => `Knobel had an internal error: ${cause}.`,
  };
}
