/** The console's settings page. */
export const settings = {
  title: 'Settings',
  odds: 'Odds',
  oddsAbout: 'Show the exact chances of the player at the cup, with best play.',
};
