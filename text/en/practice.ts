import { digits } from '../../engine/dice';
import type { Play } from '../../engine/odds/options';
import type { Slip } from '../../engine/review';
import type { Level } from '../../engine/types';
import { capital, type Words } from '../vocabulary';
import { percent } from '../percent';
import { list } from './counts';

const levels: Readonly<Record<Level, string>> = { expert: 'Expert', beginner: 'Beginner' };

const share = (risk: number): string => `${percent(risk)}%`;

function faces({ keep }: Play): string {
  return list(keep.map((face) => `the ${face}`));
}

export function doing(play: Play): string {
  if (play.move !== 'throw') return play.move === 'stand' ? 'standing' : 'turning the sixes';
  if (play.back) return `taking back ${faces({ ...play, keep: play.back })}`;
  return play.keep.length > 0 ? `keeping ${faces(play)}` : 'throwing again';
}

export function order(play: Play): string {
  if (play.move !== 'throw') return play.move === 'stand' ? 'Stand' : 'Turn the sixes';
  if (play.back)
    return `Take back ${faces({ ...play, keep: play.back })}, keep ${faces(play) || 'no more'} and throw again`;
  return play.keep.length > 0 ? `Keep ${faces(play)} and throw again` : 'Keep nothing and throw again';
}

/** Games against the computer, hints, and the review after a game. */
export const practice = (w: Words) => ({
  title: 'Practice',
  only: 'A practice game: it counts nowhere',
  loses: (name: string) => `${name} loses`,
  lost: 'Lost',

  against: 'Against the computer',
  howMany: 'How many computers?',
  add: 'Add a computer',
  level: 'The computer’s level',
  levels,
  playing: (name: string) => `${name} is playing`,
  hurry: 'Faster',
  waiting: (name: string) => `${name} is waiting`,
  playOn: 'Play on',
  lastChoice: 'the last choice made by hand',

  hint: 'Hint',
  hints: 'Hints',
  hintsAbout: 'The . key shows what the computer would do. Practice games always have hints.',
  advice: (play: Play, risk: number) =>
    `Hint: ${order(play).toLowerCase()}. The chance of losing the ${w.round} is then ${share(risk)}.`,

  review: 'Luck and choices',
  noReview: 'This needs a finished game that was entered throw by throw.',
  luck: (rounds: number): string => {
    const size = Math.abs(rounds).toFixed(1);
    if (size === '0.0') return 'Even luck';
    return `${rounds > 0 ? 'Lucky' : 'Unlucky'} by ${size} ${w.round === 'go' ? 'goes' : `${w.round}s`}`;
  },
  slip: ({ round, dice, made, best }: Slip) =>
    `${capital(w.round)} ${round}, on ${digits(dice)}: ${doing(made)} loses ${share(made.risk)} of the time, ${doing(best)} only ${share(best.risk)}.`,
  flawless: 'No costly choice.',
});
