import { randomBytes, scryptSync, timingSafeEqual } from 'node:crypto';
import { z } from 'zod';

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

export const hashedPin = z.object({ salt: z.hex(), hash: z.hex().length(64) });
export type HashedPin = z.infer<typeof hashedPin>;
