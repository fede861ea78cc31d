import type { Input } from '../../../../protocol/calls';

export type Filter = Omit<Input<'games'>, 'page'>;
