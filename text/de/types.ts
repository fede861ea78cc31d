import type { Language } from '../en';

export type Phrases = ReturnType<Language['phrases']>;
