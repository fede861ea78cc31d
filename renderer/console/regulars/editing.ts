import type { Regular } from '../../../protocol/roster';
import type { Text } from '../../../text';
import type { RosterChanges } from './roster.svelte';
import type { Search } from '../../ui/search';

export interface PersonEditing {
  person: Regular;
  text: Text;
  changes: RosterChanges;
  search: Search<Regular>;
}
