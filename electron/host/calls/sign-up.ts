import type { SignUpCalls } from '../sign-up/messages';
import type { Handlers } from './call';

export const SIGN_UP_CALLS: Handlers<keyof SignUpCalls> = {};
