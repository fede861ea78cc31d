import type { Words } from '../vocabulary';
import type { Phrases } from './types';

export const history = (_w: Words): Phrases['history'] => ({ title: 'History' });
