import type { Failure } from '../../electron/host/messages';

export function isFailure(result: object): result is Failure {
  return 'code' in result;
}
