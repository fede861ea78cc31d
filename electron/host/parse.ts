import type { z } from 'zod';
import type { Command, Roll } from '../../engine/types';
import { asked, envelope } from '../../protocol/commands';
import { isFailure, type Failure } from '../../protocol/failure';
import { parseJson } from '../files/json';
import { complaintOf } from './complaint';

export type CommandId = string | number;

export interface Request {
  readonly command: Command | Roll;
  readonly rev?: number;
  readonly id?: CommandId;
}

export function parse<Value extends object>(schema: z.ZodType<Value>, input: unknown): Value | Failure {
  const parsed = schema.safeParse(input);
  return parsed.success ? parsed.data : { code: 'bad-command', detail: complaintOf(parsed.error, input) };
}

export function parseRequest(input: unknown): Request | Failure {
  const carried = parse(envelope, input);
  if (isFailure(carried)) return carried;
  const parsed = parse(asked, input);
  return isFailure(parsed) ? parsed : { ...carried, command: parsed };
}

export function parseRequestText(text: string): Request | Failure {
  const json = parseJson(text);
  return 'value' in json
    ? parseRequest(json.value)
    : { code: 'bad-command', detail: `it is not JSON (${json.complaint})` };
}
