<script lang="ts">
  import { REVIEWED_ON_PAGE } from '../../keys/sheets';
  import { Fetched } from '../../link/fetched.svelte';
  import type { Link } from '../../link/link.svelte';
  import type { Scene } from '../../link/scene';
  import Fit from '../../ui/Fit.svelte';
  import { leastSize } from '../../ui/least';
  import Shrink from '../../ui/Shrink.svelte';

  const { link, scene, unit, page }: { link: Link; scene: Scene; unit: number; page: number } = $props();

  const { view, text, table } = $derived(scene);
  const review = new Fetched(
    () => link,
    'review',
    () => ({ table }),
  );
  const rows = $derived(
    view.players
      .map(({ name }, at) => ({ name, own: review.value?.players[at] }))
      .slice(page * REVIEWED_ON_PAGE, (page + 1) * REVIEWED_ON_PAGE)
      .flatMap(({ name, own }) => (own ? { ...own, name } : [])),
  );
  const least = $derived(leastSize('text', unit));
</script>

<h2>{text.practice.review}</h2>
<Shrink largest={5}>
  {#if review.failure}
    <p>{text.failure(review.failure)}</p>
  {:else if review.value && rows.length === 0}
    <p>{text.practice.noReview}</p>
  {/if}
  <ul>
    {#each rows as { name, luck, costliest }, at (at)}
      <li>
        <b><Fit text={name} size={least * 1.3} {least} /></b>
        <b class={{ lucky: luck >= 0.05, unlucky: luck <= -0.05 }}>{text.practice.luck(luck)}</b>
        <span>{costliest ? text.practice.slip(costliest) : text.practice.flawless}</span>
      </li>
    {/each}
  </ul>
</Shrink>

<style>
  li {
    display: grid;
    grid-template-columns: calc(var(--unit) * 30) 9em minmax(0, 1fr);
    align-items: center;
    gap: 0 0.6em;
    padding: 0.15em 0;
    border-top: calc(var(--unit) * 0.15) solid var(--line);
    line-height: 1.05;
  }
  :global(.narrow) li {
    grid-template-columns: minmax(0, 1fr) auto;
  }
  :global(.narrow) span {
    grid-column: 1 / -1;
  }
  .lucky {
    color: var(--best);
  }
  .unlucky {
    color: var(--lowest);
  }
</style>
