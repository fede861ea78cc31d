import type { Words } from '../vocabulary';
import type { Phrases } from './types';

export const tonight = (w: Words): Phrases['tonight'] => ({
  title: 'Heute Abend',
  about: 'Alle Tische zusammen. Der Abend endet um 6 Uhr morgens.',
  empty: 'Heute Abend hat noch niemand gespielt.',
  lost: 'Verloren',
  outOf: (games) => `von ${games}`,
  record: (losses, games) =>
    games === 0 ? 'Noch kein Spiel beendet' : `${losses} von ${games} ${games === 1 ? 'Spiel' : 'Spielen'} verloren`,
  debts: {
    beer: {
      title: 'Runden',
      paid: 'bezahlt',
      pay: 'Bezahlt',
      hasPaid: (name) => `${name} hat eine Runde bezahlt`,
      takeBack: (name) => `Zurücknehmen: bezahlte Runde von ${name}`,
    },
    gin: {
      title: 'Gin',
      paid: 'serviert',
      pay: 'Serviert',
      hasPaid: (name) => `${name} hat einen Gin serviert bekommen`,
      takeBack: (name) => `Zurücknehmen: servierter Gin für ${name}`,
    },
  },
  owed: 'offen',
  takeBack: 'Zurücknehmen',
  takenBack: (name) => `Bei ${name} steht das wieder offen.`,
  settle: 'Schulden begleichen',
  whichDebt: 'Was wurde bezahlt?',
  noDebts: 'Heute Abend steht nichts offen.',
  more: (people) => `und ${people} mehr`,

  hall: 'Ruhm und Schande',
  fame: 'Ruhm',
  shame: 'Schande',
  allTime: 'Seit Beginn',
  emptyHall: 'Nach dem ersten Spiel stehen hier die ersten Namen.',
  feats: {
    score: 'Spitze der Liga',
    aus: `Am häufigsten ${w.aus}`,
    safeRun: 'Am längsten ungeschlagen',
    hums: 'Am häufigsten gesummt',
    losses: 'Die meisten Niederlagen',
    gin: 'Der meiste Gin',
    julies: `Am häufigsten ${w.julie}`,
    losingRun: 'Längste Pechsträhne',
  },
});
