import type { Words } from '../vocabulary';
import type { Phrases } from './types';

export const tonight = (_w: Words): Phrases['tonight'] => ({ title: 'Tonight' });
