import type { Words } from '../vocabulary';

export const history = (_w: Words) => ({ title: 'History' });
