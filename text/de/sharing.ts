import type { Phrases } from './types';

export const sharing: Phrases['sharing'] = {
  title: 'Freigabe',
  switch: 'Im Netzwerk freigeben',
  about: 'Dann kann jeder Browser in diesem Netz zuschauen. Eintragen kann nur ein Handy, das hier gekoppelt ist.',
  noNetwork: 'Dieser PC ist in keinem Netz. Verbinde ihn mit dem Router, dann steht hier seine Adresse.',
  address: 'Adresse in QR-Codes',
  addressAbout: 'Wenn Handys die Adresse nicht öffnen können, wähl die aus ihrem Netz.',
  automatic: 'Automatisch',
  addressGone: (ip) =>
    `Die gewählte Adresse ${ip} ist nicht verfügbar. Bis sie wieder da ist, zeigt Knobel eine andere.`,
  scanToWatch: 'Zum Zuschauen scannen oder die Adresse eintippen.',
  codeOf: (address) => `QR-Code für ${address}`,

  pairing: 'Eintragen per Handy',
  pair: 'Handy koppeln',
  pairAbout: 'Ein Handy trägt für einen Tisch ein. Sein Code gilt einmal, fünf Minuten lang.',
  scanToScore: (address) => `Mit dem Handy des Tisches scannen, oder ${address} öffnen und den Code eintippen.`,
  validFor: (seconds) => `Gilt noch ${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`,
  keepAwake:
    'Über WLAN kann Knobel den Bildschirm eines Handys nicht anlassen. Stell für den Abend in den Anzeige-Einstellungen des Handys „Automatische Sperre“ (iPhone) oder „Display automatisch ausschalten“ (Android) auf die längste Zeit.',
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

  tooOld:
    'Dieser Browser ist zu alt für Knobel. Aktualisiere ihn, oder nimm ein Gerät mit Chrome 87, Safari 15, Firefox 125 oder neuer. An einen Fernseher kannst du auch den PC mit einem HDMI-Kabel anschließen.',
  watch: 'Zuschauen',
  tables: 'Tische',
  score: 'Für einen Tisch eintragen',
  notPaired: 'Dieses Handy ist mit keinem Tisch gekoppelt',
  askCode: 'Frag die Spielleitung nach dem Code für deinen Tisch. Scanne ihn oder tipp ihn hier ein.',
  code: 'Code',
  useCode: 'Handy koppeln',
  waiting: 'An diesem Tisch läuft kein Spiel.',
};
