import { isFailure } from '../../protocol/failure';
import type { Link } from '../link/link.svelte';

/** What the board shows between games, in turn. */
export const SLIDES = ['tonight', 'hall', 'ladder', 'invitation', 'result'] as const;
export type Slide = (typeof SLIDES)[number];

/** A slide that can't be fetched is skipped like an empty one. Opened from the pad, it says what is wrong. */
export async function hasContent(link: Link, slide: Slide): Promise<boolean> {
  if (slide !== 'tonight' && slide !== 'hall') return true;
  const answer = await link.call(slide, {});
  return !isFailure(answer) && ('rows' in answer ? answer.rows : [...answer.fame, ...answer.shame]).length > 0;
}
