import type { Words } from '../vocabulary';

export const tonight = (_w: Words) => ({ title: 'Tonight' });
