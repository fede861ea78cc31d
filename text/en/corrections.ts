import type { Correction } from '../../engine/types';
import { capital, type Words } from '../vocabulary';

const entryCount = (count: number): string => (count === 1 ? '1 entry' : `${count} entries`);

const later: Readonly<Record<NonNullable<Correction['later']>, string>> = {
  'same-players': 'Keep each hand with the player it was entered for',
  'in-order': 'Give the later hands to the players in turn, as typed',
};

/** The log, corrections, and setting the table by hand. */
export const corrections = (w: Words) => {
  const round = (number: number): string => (number === 0 ? 'Roll-off' : `${capital(w.round)} ${number}`);
  const legs = (count: number): string => `${count} ${count === 1 ? w.leg : w.legs}`;
  return {
    round,
    later,
    stillDrops: (way: string, count: number) => `${way} (drops ${count})`,
    open: 'The log, and corrections',
    log: 'The game so far',
    empty: 'Nothing has been entered yet.',
    pick: 'Correct an entry',
    tapToCorrect: 'Tap an entry to correct it.',
    inProgress: 'In progress',
    marks: { corrected: 'corrected', implied: 'added by a correction' },
    askReopen: (night: string) => `Reopen the game of ${night}?`,
    reopenEffect: 'It is from an earlier night. Changing it may change the league.',
    reopen: 'Yes, reopen it',
    older: 'Show older',
    whichEntry: (number: number) => `${round(number)}: which entry is wrong?`,
    replace: (entry: string) => `Instead of ${entry}`,
    onlyStrike: 'To change this, strike it out and enter it again.',
    strike: 'Strike it out',
    becomes: (old: string, now: string) => `${capital(old)} becomes ${now}`,
    struck: (old: string) => `Strike out ${old}`,
    misfit: (number: number, entry: string) => `${round(number)}: ${entry} no longer fits`,
    misfits: (count: number) => `In all, ${entryCount(count)} would not fit. Nothing has changed yet.`,
    drop: (count: number) => `Drop ${entryCount(count)}`,
    dropped: (count: number, first: string) => `Dropped: ${entryCount(count)}, beginning with ${first}`,
    pileChange: (name: string, from: number, to: number) => `${name}: ${from} → ${w.count(to)}`,
    legChange: (name: string, from: number, to: number) => `${name}: ${from} → ${legs(to)}`,
    nowToPlay: (name: string) => `It is then ${name}’s turn`,
    nowOver: (name: string | null) => (name ? `${name} then loses the game` : 'The game is then over'),
    nowRunning: 'The game then goes on',
    noChange: `No pile or ${w.leg} changes`,
    apply: 'Make the correction',

    adjust: 'Change the piles by hand',
    bankHolds: (bank: number, total: number) =>
      bank < 0
        ? `That is ${w.count(-bank)} more than the ${total} in the game.`
        : `That leaves ${bank} of ${total} in the bank.`,
    holding: (name: string, deckels: number, taken: number, starts: boolean) =>
      `${name}: ${[w.count(deckels), ...(taken > 0 ? [legs(taken)] : []), ...(starts ? ['starts'] : [])].join(', ')}`,
    typePile: 'Type how many are in the pile, then press Enter.',
    done: 'Done',
    giveLeg: `Holds a ${w.leg}`,
    takeLeg: `Holds no ${w.leg}`,
    starts: `Starts the ${w.round}`,
    set: 'Save these piles',
  };
};
