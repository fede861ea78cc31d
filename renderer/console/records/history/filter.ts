import type { Input } from '../../../../protocol/messages';

export type Filter = Omit<Input<'games'>, 'page'>;
