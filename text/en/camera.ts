import type { Sight } from '../../protocol/camera';
import { CLEARED_SECONDS, TRUSTED_RUN } from '../../protocol/limits';

const flaws: Readonly<Record<NonNullable<Sight['flaw']>, string>> = {
  dark: 'The picture is too dark. Put a lamp over the tray.',
  blurred: 'The picture is blurred. Wipe the lens, and turn its focus or move the camera back a little.',
  far: 'The dice are too far away. Move the camera closer, and keep the box tight round the tray.',
};

/** The camera's page, and `knobel dice read`. */
export const camera = {
  title: 'Camera',
  about: 'Optional. A webcam above the tray reads your own dice. No picture is stored or leaves this PC.',
  find: 'Find cameras',
  none: 'No camera was found. Plug one in, and try again.',
  off: 'Switch the camera off',
  onTv: 'Show the tray on the TV',
  onTvAbout: 'Beside the board, on screens that this PC drives.',
  byItself: 'Score by itself',
  byItselfAbout: `No Enter is needed, and a turn ends when the tray has been empty for ${CLEARED_SECONDS} seconds. A doubtful reading still waits.`,
  notYet: `Offered once ${TRUSTED_RUN} readings in a row were right. Until then each waits for Enter.`,
  tally: (confirmed: number, mended: number, run: number) =>
    `Confirmed: ${confirmed}. Mended: ${mended}. Right in a row: ${run}.`,

  tray: 'The tray',
  drag: 'Drag a box round the tray, then throw some dice into it.',
  box: 'The box round the tray. Arrow keys move it, and with Shift they size it.',
  notChosen: 'Once a camera is chosen, its picture appears here.',
  serialFirst: 'Serial dice feed this table for now, so the camera is not read.',
  starting: 'The camera is starting.',
  moving: 'Waiting for the tray to be still.',
  covered: 'Something else is in the box, such as a hand, a cup, a glass or a mat.',
  empty: 'The tray is empty. If it isn’t, check the light and the focus.',
  sees: (dice: string) => `The camera reads ${dice}.`,
  doubts: (dice: string) => `The camera is not sure, but it may be ${dice}.`,
  flaws,

  noDice: 'no dice',
  unsure: 'unsure',
};
