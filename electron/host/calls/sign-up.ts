import { z } from 'zod';
import { isFailure } from '../failure';
import { mayOperate } from '../roles';
import { enrol, preview } from '../sign-up/enrol';
import type { SignUpCalls } from '../sign-up/messages';
import { readList } from '../sign-up/read';
import { call, upload, type Handlers } from './call';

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
