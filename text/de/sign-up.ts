import type { SignUpFailure } from '../../electron/host/sign-up/messages';
import type { Words } from '../vocabulary';
import type { Phrases } from './types';

export const signUp = (_w: Words): Phrases['signUp'] => ({ title: 'SignUp' });

export function badList({ why }: SignUpFailure): string {
  return why;
}
