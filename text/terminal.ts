/** What is said on a terminal, or before the venue’s language is known. It is in English. */
export const terminal = {
  address: (address: string) => `Knobel is at ${address}`,
  whereTheBoardIs: 'The TV’s board is at /board there. Ctrl+C stops it.',
  waitingForNetwork: 'Sharing is on, and waits for a network.',
  onTheNetwork: (address: string) => `On the network: ${address}`,
  alreadyOpen: 'Knobel is already open on this data folder, so its window was brought up.',
  cannotStart: 'Knobel can’t start',
  portRefused: (port: number, cause: string) =>
    `Port ${port} can’t be opened: ${cause}. Pick another with --port, or 0 for any.`,
  portRefusedAt: (port: number, address: string, cause: string) =>
    `Port ${port} can’t be opened at ${address}: ${cause}.`,
  noSeason: (name: string, cure: string) => `There is no season “${name}”. ${cure}.`,
  useDates: 'Use --from and --to',
  unreadable: (file: string, cause: string) => `${file} can’t be read: ${cause}.`,
  unwritable: (file: string, cause: string) => `${file} can’t be written: ${cause}.`,
  notXlsx: (file: string) => `The name of a workbook must end in .xlsx, and ${file} doesn’t.`,
  overMegabytes: (most: number) => `it is over ${most} MB`,
  notAPhoto: 'it is not a whole JPEG or PNG picture',
  noModel: 'The camera’s model is missing. Install Knobel again.',
  noCommands: (file: string) => `${file} holds no commands.`,
  noRolling: 'A replay draws no dice. Give the dice that fell, as a throw.',
  oneALine: '\nEach line must hold one whole command and nothing else, such as {"type":"stand"}.',
  fromNewerRelease: (file: string) =>
    `${file} was written by a newer Knobel, and is left untouched. Install the newer version.`,
  folderUnusable: (folder: string, cause: string, where: string) =>
    `The data folder ${folder} can’t be used: ${cause}${where}. Put that right and start again, or name another with --data.`,
  folderInUse: (folder: string) =>
    `The data folder ${folder} is in use by another Knobel. Close that one, or name another with --data.`,
  nameAnother: 'Name another with --data.',
  demoGame: 'Demo: these players are made up, the dice are random, and nothing is kept.',
  demoEvent:
    'Demo: these players are made up, the dice are random, and nothing is kept. A browser shows the event at /tv.',
  notInRange: (what: string, least: number, most: number) => `${what} is a number from ${least} to ${most}.`,
  notOwnAddress: 'Give one of this PC’s addresses on the network, such as 192.168.0.10.',
  pickFrom: (names: readonly string[]) => `Pick from: ${names.join(', ')}`,
  check: (what: string) => `Check ${what}.`,
  folderMissing: (folder: string) => `The data folder ${folder} does not exist.`,
  folderUnreadable: (folder: string, cause: string) => `The data folder ${folder} can’t be read: ${cause}.`,
};
