// Limits that the host enforces, and that pages and messages also need.

/** How many tables one host keeps, numbered from 1. */
export const MAX_TABLES = 200;

export const PIN_DIGITS = { min: 4, max: 12 };
export const PIN_PATTERN = new RegExp(`^\\d{${PIN_DIGITS.min},${PIN_DIGITS.max}}$`);

export const BAUD = { min: 300, max: 4_000_000 };
export const USUAL_BAUD = 115_200;

/** The least width and height of the camera's tray, as a share of its picture. */
export const LEAST_TRAY = 0.1;
/** How many readings in a row must be right before the camera may score by itself. */
export const TRUSTED_RUN = 50;
/** How long the tray must stay empty to end a turn. */
export const CLEARED_SECONDS = 5;

/** The largest file of each kind. */
export const MEGABYTES = { houseRules: 1, media: 5, picture: 2, photo: 100, list: 5, unpackedList: 30, backup: 4000 };
/** The most letters in a note in the cash book. */
export const MAX_NOTE = 80;
export const MAX_NAMES = 5000;
/** A backup travels between a page and the host in parts, each well inside what one message may hold. */
export const BACKUP_PART_BYTES = 3_000_000;

/** The most sponsors, letters in a line of the organiser's, and minutes in a countdown. */
export const ON_AIR = { sponsors: 30, letters: 100, minutes: 600 };

export const USUAL_PORT = 6330;

/** How many letters a walk-up player may leave. */
export const LETTERS = 3;
