/** Other devices on the network: the console's page for them, and what they say themselves. */
export const sharing = {
  title: 'Sharing',
  switch: 'Share on the network',
  about: 'Any browser on this network can then watch. Only a phone that is paired here can score.',
  noNetwork: 'This PC is on no network. Connect it to the router, and its address will show here.',
  address: 'Address in QR codes',
  addressAbout: 'If phones can’t open the address, choose the one on their network.',
  automatic: 'Automatic',
  addressGone: (ip: string) => `The chosen address, ${ip}, is not available. Until it is back, Knobel shows another.`,
  scanToWatch: 'Scan this, or type the address, to watch.',
  codeOf: (address: string) => `QR code for ${address}`,

  pairing: 'Scoring by phone',
  pair: 'Pair a phone',
  pairAbout: 'A phone scores one table. Its code works once, for five minutes.',
  scanToScore: (address: string) => `Scan this with the table’s phone, or open ${address} and type the code.`,
  validFor: (seconds: number) =>
    `Works for another ${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`,
  keepAwake:
    'Knobel can’t keep a phone’s screen on over Wi-Fi. For the evening, set Auto-Lock (iPhone) or Screen timeout (Android) to the longest time in the phone’s display settings.',
  devices: 'Paired devices',
  noDevices: 'No device is paired.',
  device: (kind: 'phone' | 'script', number: number) => `${kind === 'phone' ? 'Phone' : 'Script'} ${number}`,
  connected: 'Connected',
  away: 'Not connected',
  revoke: 'Revoke',
  revokeOne: (device: string) => `Revoke ${device}`,
  revoked: (device: string) => `${device} can no longer score.`,
  script: 'Make a token for a script',
  scriptAbout:
    'Copy it now: it is not shown again. A stream deck or a script sends it with each command, as this header.',

  tooOld:
    'This browser is too old for Knobel. Update it, or use a device with Chrome 87, Safari 15, Firefox 125 or newer. On a TV, you can also plug in the PC with an HDMI cable.',
  watch: 'Watch',
  tables: 'Tables',
  score: 'Score a table',
  notPaired: 'This phone is not paired to a table',
  askCode: 'Ask the organiser for your table’s code. Scan it, or type it here.',
  code: 'Code',
  useCode: 'Pair this phone',
  waiting: 'No game is on at this table.',
};
