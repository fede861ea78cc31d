import type { Phrases } from './types';

export const sharing: Phrases['sharing'] = {
  title: 'Freigabe',
  switch: 'Im Netzwerk freigeben',
  about: 'Dann kann jeder Browser in diesem Netz zuschauen. Eintragen kann nur ein Handy, das hier gekoppelt ist.',
  noNetwork: 'Dieser PC ist in keinem Netz. Verbinde ihn mit dem Router, dann steht hier seine Adresse.',
  scanToWatch: 'Zum Zuschauen scannen oder die Adresse eintippen.',
  codeOf: (address) => `QR-Code für ${address}`,

  pairing: 'Eintragen per Handy',
  pair: 'Handy koppeln',
  pairAbout: 'Ein Handy trägt für einen Tisch ein. Sein Code gilt einmal, fünf Minuten lang.',
  scanToScore: (address) => `Mit dem Handy des Tisches scannen, oder ${address} öffnen und den Code eintippen.`,
  validFor: (seconds) => `Gilt noch ${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`,
  devices: 'Gekoppelte Geräte',
  noDevices: 'Kein Gerät ist gekoppelt.',
  device: (kind, number) => `${kind === 'phone' ? 'Handy' : 'Skript'} ${number}`,
  connected: 'Verbunden',
  away: 'Nicht verbunden',
  revoke: 'Sperren',
  revokeOne: (device) => `${device} sperren`,
  revoked: (device) => `${device} kann nichts mehr eintragen.`,
  script: 'Token für ein Skript erzeugen',
  scriptAbout:
    'Kopier es jetzt, es wird nicht wieder gezeigt. Ein Stream Deck oder Skript schickt es mit jedem Befehl in dieser Kopfzeile.',

  watch: 'Zuschauen',
  tables: 'Tische',
  score: 'Für einen Tisch eintragen',
  notPaired: 'Dieses Handy ist mit keinem Tisch gekoppelt',
  askCode: 'Frag die Spielleitung nach dem Code für deinen Tisch. Scanne ihn oder tipp ihn hier ein.',
  code: 'Code',
  useCode: 'Handy koppeln',
  waiting: 'An diesem Tisch läuft kein Spiel.',
};
