import { expect } from '@playwright/test';
import { button, expectShow, organiserOf } from './event-night';
import { hand, NAMES, textIn } from './worst-night';

const TITLE = NAMES[8];

/** The worst names first, in teams that are named as badly. */
const field = (count) =>
  Array.from({ length: count }, (_, at) => ({ name: NAMES[at] ?? `Guest ${at}`, team: NAMES[1 + (at % 4)] }));

/** Runs a tournament, and calls `look` whenever the TV on `page` has something else to show. */
export async function tourShows(app, page, entrants, plan, look) {
  const organiser = await organiserOf(app);
  const at = async (show, shows = 'li') => {
    await expectShow(page, show);
    await expect(page.locator(`[data-show] ${shows}`).first(), show).toBeVisible();
    await look(`${show} for ${entrants}`);
  };
  await organiser.open(field(entrants), { title: TITLE, tableSize: 8, ...plan });
  if (plan.format === 'rounds')
    for (const prize of ['first', 'booby'])
      await organiser.call('saveSponsor', { name: 'Hansa Brauerei', line: TITLE, table: null, prize });
  await at('seating');
  await organiser.order('start');
  for (const command of [{ type: 'starter', seat: 1 }, { ...hand(111), type: 'result', loser: 1 }, hand(221)]) {
    await organiser.call('command', { table: 1, command });
  }
  await at('wall');
  await organiser.slips();
  await organiser.call('setPreferences', { show: 'standings' });
  await at('standings');
  await organiser.call('setPreferences', { show: 'auto' });
  if (plan.format === 'rounds') {
    for (let view; (view = await organiser.view()).ties.length > 0;) {
      const dice = view.ties[0].among.map(({ id }, at) => ({ id, die: 1 + (at % 6) }));
      await organiser.order({ type: 'roll-off', dice });
    }
    await organiser.order('finish');
    await at('podium');
  }
  await organiser.order('close');
  organiser.close();
}

/** Calls `look` on each of the console's pages for an event. The host must be sharing. */
export async function tourEvent(app, language, look) {
  const { page } = app;
  const { event, organiser: words, sharing, onAir } = textIn(language);
  const organiser = await organiserOf(app);
  const click = (name) => button(page, name).first().click();
  const at = async (name, shows) => {
    await expect((typeof shows === 'string' ? button(page, shows) : shows).first(), name).toBeVisible();
    await look(name);
  };

  await click(event.title);
  await at('plan', words.create);
  await organiser.open(field(12), { title: TITLE, through: 1 });
  await at('draw', words.start);
  await click(words.entrants);
  await at('entrants', words.withdrawOne(NAMES[0]));
  await click(sharing.title);
  await click(sharing.pair);
  await click(sharing.script);
  await at('sharing', page.locator('code'));
  await organiser.call('saveSponsor', { name: NAMES[0], line: TITLE, table: 1, prize: 'first' });
  await click(onAir.title);
  await click(onAir.addSponsor);
  await at('on air', onAir.saveSponsor);
  await click(words.run);
  await organiser.order('start');
  await organiser.slips([1], true);
  await at('progress', words.correctResult);
  await click(words.enterResult);
  await at('slip', words.saveResult);
  await click(words.cancel);
  await organiser.slips([2, 3]);
  await at('roll-off', words.saveRollOff);
  await click(words.printouts);
  await at('results', page.getByRole('table'));
  await click(words.slips);
  await at('slips', page.getByText(words.slipAbout));
  await organiser.order('close');
  organiser.close();
}
