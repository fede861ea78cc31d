import type { Failure } from '../../protocol/messages';

export function isFailure(result: object): result is Failure {
  return 'code' in result;
}
