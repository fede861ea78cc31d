import { randomBytes, scryptSync, timingSafeEqual } from 'node:crypto';
import type { HashedPin } from '../../../protocol/machine';

function stretch(pin: string, salt: string): Buffer {
  return scryptSync(pin, salt, 32);
}

export function hashPin(pin: string): HashedPin {
  const salt = randomBytes(16).toString('hex');
  return { salt, hash: stretch(pin, salt).toString('hex') };
}

export function isPin(pin: string, { salt, hash }: HashedPin): boolean {
  return timingSafeEqual(stretch(pin, salt), Buffer.from(hash, 'hex'));
}
