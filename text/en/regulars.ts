import type { Words } from '../vocabulary';

export const regulars = (_w: Words) => ({ title: 'Regulars' });
