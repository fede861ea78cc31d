import type { ContentfulStatusCode } from 'hono/utils/http-status';
import type { Failure } from '../../protocol/failure';
import type { Text } from '../../text';
import { textFor } from '../../text/languages';

export const MAX_BODY_BYTES = 64 * 1024;
export const TOO_LARGE: Failure = { code: 'too-large', limit: '64 KiB' };

const STATUS: Partial<Record<Failure['code'], ContentfulStatusCode>> = {
  'bad-command': 400,
  forbidden: 403,
  'not-found': 404,
  stale: 409,
  'too-large': 413,
  'too-fast': 429,
  internal: 500,
  'not-saved': 507,
};

/** Any other code is a refusal by the game's rules. */
export function statusOf({ code }: Failure): ContentfulStatusCode {
  return STATUS[code] ?? 422;
}

export function errorBody(failure: Failure, text: Text = textFor()): { error: { code: string; message: string } } {
  return { error: { code: failure.code, message: text.failure(failure) } };
}
