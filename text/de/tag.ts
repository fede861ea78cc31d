/** For dates, numbers and lists. */
export const TAG = 'de';
