import { z } from 'zod';
import { isFailure } from '../../../protocol/failure';
import { mayOperate } from '../../../protocol/roles';
import { enrol, preview } from '../roster/sign-up/enrol';
import type { SignUpCalls } from '../roster/sign-up/messages';
import { readList } from '../roster/sign-up/read';
import { call, upload, type Handlers } from '../handlers';

const withFile = z.object({ file: upload });

export const SIGN_UP_CALLS: Handlers<keyof SignUpCalls> = {
  previewImport: call(withFile, mayOperate, ({ host }, { file }) => {
    const list = readList(file);
    return isFailure(list) ? list : preview(list, host.settings.roster);
  }),

  importPlayers: call(withFile, mayOperate, ({ host }, { file }) => {
    const list = readList(file);
    return isFailure(list) ? list : enrol(host, list);
  }),
};
