const STATES = { roll: 'ROLLING', hand: 'HANDLING', crooked: 'CROOKED' };

/** What a die says of itself, from words such as `roll 5 hand 2`. A digit is the face that it lies on. */
export const states = (words) =>
  words.split(' ').map((word) => `Roll state: ${STATES[word] ? `${STATES[word]} value: 3` : `ON_FACE value: ${word}`}`);

export const report = (name, words) => [`>>>> ${name} (0x0000BEEF)`, ...states(words), '<<<<'];

/** One report of Oak, Ash and Elm, as in `roll 5 | | hand 2`, and time enough for them to settle. */
export const named = (dice) => [
  ...dice.split('|').flatMap((words, at) => (words.trim() ? report(['Oak', 'Ash', 'Elm'][at], words.trim()) : [])),
  500,
];

export const thrown = (faces) => named([...faces].map((face) => (face === '.' ? '' : `roll ${face}`)).join('|'));
