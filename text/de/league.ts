import type { Words } from '../vocabulary';
import type { Phrases } from './types';

export const league = (_w: Words): Phrases['league'] => ({ title: 'League' });
