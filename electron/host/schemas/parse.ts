import type { z } from 'zod';
import type { Command } from '../../../engine/command';
import { parseJson } from '../../files/json';
import { isFailure, type Failure } from '../failure';
import { command, envelope } from './command';

export type CommandId = string | number;

export interface Request {
  readonly command: Command;
  readonly rev?: number;
  readonly id?: CommandId;
}

/** The first thing wrong, with the field it is wrong in: "dice[1] must be a die from 1 to 6". */
export function complaintOf({ issues: [issue] }: z.ZodError): string {
  const field = issue?.path.map((step) => (typeof step === 'number' ? `[${step}]` : `.${String(step)}`)).join('');
  return `${field?.replace(/^\./, '') ?? ''} ${issue?.message ?? ''}`.trim();
}

export function parse<Value extends object>(schema: z.ZodType<Value>, input: unknown): Value | Failure {
  const parsed = schema.safeParse(input);
  return parsed.success ? parsed.data : { code: 'bad-command', detail: complaintOf(parsed.error) };
}

export function parseRequest(input: unknown): Request | Failure {
  const carried = parse(envelope, input);
  if (isFailure(carried)) return carried;
  const parsed = parse(command, input);
  return isFailure(parsed) ? parsed : { ...carried, command: parsed };
}

export function parseRequestText(text: string): Request | Failure {
  const json = parseJson(text);
  return 'value' in json
    ? parseRequest(json.value)
    : { code: 'bad-command', detail: `it is not JSON (${json.complaint})` };
}
