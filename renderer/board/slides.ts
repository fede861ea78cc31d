import { isFailure } from '../../protocol/failure';
import type { Link } from '../link/link.svelte';

export const SLIDES = ['review', 'tonight', 'takings', 'hall', 'ladder', 'invitation', 'result'] as const;
export type Slide = (typeof SLIDES)[number];

/** A slide that fails to load is skipped like an empty one. The error shows only when it is opened from the pad. */
export async function hasContent(link: Link, slide: Slide): Promise<boolean> {
  if (slide === 'review') {
    const review = await link.call('review', { table: link.table });
    return !isFailure(review) && review.players.some(Boolean);
  }
  if (slide === 'takings') {
    const takings = await link.call('takings', {});
    return !isFailure(takings) && (takings.fines.length > 0 || takings.raised !== null);
  }
  if (slide !== 'tonight' && slide !== 'hall') return true;
  const answer = await link.call(slide, {});
  return !isFailure(answer) && ('rows' in answer ? answer.rows : [...answer.fame, ...answer.shame]).length > 0;
}
