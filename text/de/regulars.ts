import type { Words } from '../vocabulary';
import type { Phrases } from './types';

export const regulars = (_w: Words): Phrases['regulars'] => ({ title: 'Regulars' });
