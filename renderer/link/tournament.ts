import { Fetched } from './fetched.svelte';
import type { Link } from './link.svelte';

/** The latest tournament, kept up to date while the calling component lives. */
export function fetchTournament(link: () => Link): Fetched<'tournament'> {
  return new Fetched(link, 'tournament', () => ({}));
}
