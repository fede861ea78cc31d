import type { CommandRequest } from '../../../protocol/commands';
import type { Failure } from '../../../protocol/failure';
import { parseRequest } from '../../../protocol/parse';
import { causes } from '../../../text/causes';
import { parseJson } from '../../files/json';

export function parseRequestText(text: string): CommandRequest | Failure {
  const json = parseJson(text);
  return 'value' in json ? parseRequest(json.value) : { code: 'bad-command', detail: causes.notJson(json.complaint) };
}
