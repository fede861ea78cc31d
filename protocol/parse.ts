import type { z } from 'zod';
import { asked, envelope, type CommandRequest } from './commands';
import { isFailure, type Failure } from './failure';

const LONGEST_QUOTED = 24;

function valueAt(input: unknown, path: readonly PropertyKey[]): unknown {
  return path.reduce<unknown>((value, step) => (value instanceof Object ? Reflect.get(value, step) : undefined), input);
}

/** Only a short, plain value is quoted: enough to tell "5" from 5. */
function whatWasGiven(value: unknown): string {
  if (value === undefined) return ', but is missing';
  const isPlain = value === null || ['string', 'number', 'boolean'].includes(typeof value);
  const quoted = isPlain ? JSON.stringify(value) : null;
  return quoted && quoted.length <= LONGEST_QUOTED ? `, but is ${quoted}` : '';
}

/** The first thing wrong, with the field it is wrong in: "dice[1] must be a number from 1 to 6, but is 7". */
function errorMessage({ issues: [issue] }: z.ZodError, input: unknown): string {
  if (!issue?.path.length) return `${issue?.code === 'unrecognized_keys' ? 'it ' : ''}${issue?.message ?? ''}`;
  const field = issue.path.map((step) => (typeof step === 'number' ? `[${step}]` : `.${String(step)}`)).join('');
  return `${field.replace(/^\./, '')} ${issue.message}${whatWasGiven(valueAt(input, issue.path))}`;
}

export function parse<Value extends object>(schema: z.ZodType<Value>, input: unknown): Value | Failure {
  const parsed = schema.safeParse(input);
  return parsed.success ? parsed.data : { code: 'bad-command', detail: errorMessage(parsed.error, input) };
}

export function parseRequest(input: unknown): CommandRequest | Failure {
  const carried = parse(envelope, input);
  if (isFailure(carried)) return carried;
  const parsed = parse(asked, input);
  return isFailure(parsed) ? parsed : { ...carried, command: parsed };
}
