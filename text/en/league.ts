import type { Words } from '../vocabulary';

export const league = (_w: Words) => ({ title: 'League' });
