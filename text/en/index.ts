import type { Words } from '../vocabulary';
import { backup } from './backup';
import { board } from './board';
import { camera } from './camera';
import { cash, past } from './cash';
import { consequences } from './consequences';
import { consolePhrases } from './console';
import { corrections } from './corrections';
import { list } from './counts';
import { dice } from './dice';
import { entries, formats } from './entries';
import { event } from './event';
import { failures } from './failures';
import { forfeits, prices } from './forfeits';
import { guide } from './guide';
import { history } from './history';
import { house } from './house';
import { keyCard } from './key-card';
import { keys } from './keys';
import { league } from './league';
import { machine } from './machine';
import { madeUpNames } from './made-up-names';
import { moments } from './moments';
import { notices, noticesInBrief } from './notices';
import { odds } from './odds';
import { caller, guest, onAir } from './on-air';
import { organiser } from './organiser';
import { practice } from './practice';
import { regulars } from './regulars';
import { rulebook } from './rulebook';
import { settings } from './settings';
import { sharing } from './sharing';
import { sheets } from './sheets';
import { sheet } from './sheet';
import { signUp } from './sign-up';
import { story } from './story';
import { switches } from './switches';
import { tonight } from './tonight';
import { walkUp } from './walk-up';
import { vocabulary } from './words';

export const language = {
  vocabulary,
  madeUpNames,
  beer: 'the beer',
  forfeits,
  notices,
  entries,
  failures,
  phrases: (w: Words) => ({
    list,
    /** Excel splits a CSV by the list separator of its own language. */
    csvSeparator: ',',
    erasedName: madeUpNames.erased,
    formats,
    console: consolePhrases,
    dice,
    camera,
    story: story(w),
    keys: keys(w),
    board: board(w),
    moments: moments(w),
    corrections: corrections(w),
    sheets: sheets(w),
    house,
    machine,
    backup,
    noticesInBrief,
    settings,
    keyCard: keyCard(w),
    prices,
    odds: odds(w),
    switches: switches(w),
    rulebook: rulebook(w),
    cash: cash(w),
    past: past(w),
    sheet: sheet(w),
    signUp: signUp(w),
    regulars: regulars(w),
    history: history(w),
    league: league(w),
    tonight: tonight(w),
    event: event(w),
    organiser,
    onAir,
    caller,
    guest,
    consequences,
    sharing,
    guide: guide(w),
    practice: practice(w),
    walkUp: walkUp(w),
  }),
};

/** Every other language has this type, so a missing phrase fails the type check. */
export type Language = typeof language;
