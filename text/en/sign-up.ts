import type { SignUpFailure } from '../../electron/host/sign-up/messages';
import type { Words } from '../vocabulary';

export const signUp = (_w: Words) => ({ title: 'SignUp' });

export function badList({ why }: SignUpFailure): string {
  return why;
}
