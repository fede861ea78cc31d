import type { Input } from '../../../electron/host/messages';

export type Filter = Omit<Input<'games'>, 'page'>;
