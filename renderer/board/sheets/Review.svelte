<script lang="ts">
  import { Fetched } from '../../link/fetched.svelte';
  import type { Link } from '../../link/link.svelte';
  import type { Scene } from '../../link/scene';
  import Shrink from '../../ui/Shrink.svelte';

  const { link, scene }: { link: Link; scene: Scene } = $props();

  const { view, text, table } = $derived(scene);
  const review = new Fetched(
    () => link,
    'review',
    () => ({ table }),
  );
  const rows = $derived(
    (review.value?.players ?? []).flatMap((each, at) => (each ? { ...each, name: view.players[at]?.name } : [])),
  );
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
        <b class="shortened">{name}</b>
        <b class={luck < 0 ? 'unlucky' : 'lucky'}>{text.practice.luck(luck)}</b>
        <span>{costliest ? text.practice.slip(costliest) : text.practice.flawless}</span>
      </li>
    {/each}
  </ul>
</Shrink>

<style>
  li {
    display: grid;
    grid-template-columns: 6.5em 9.5em minmax(0, 1fr);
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
  .shortened {
    white-space: nowrap;
  }
  .lucky {
    color: var(--best);
  }
  .unlucky {
    color: var(--lowest);
  }
</style>
