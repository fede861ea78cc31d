import type { Language } from '../en';
import type { Phrases } from './types';

export const forfeits: Language['forfeits'] = {
  dropped: 'Auf den Boden gefallen',
  'julie-grabbed': 'Zweien geklaut',
  'out-of-turn': 'Zu früh gewürfelt',
  'hidden-dice': 'Würfel versteckt',
  goats: 'Ziegen erwähnt',
  'red-die': 'Roten Würfel gedreht',
  'unfinished-drink': 'Glas nicht leer',
};

export const prices: Phrases['prices'] = { gin: 'Warmer Gin', warning: 'Verwarnung' };
