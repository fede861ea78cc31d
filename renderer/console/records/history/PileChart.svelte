<script lang="ts">
  import type { Pile } from '../../../../engine/records/story';
  import type { Text } from '../../../../text';
  import Bone from '../../../art/Bone.svelte';
  import { steps, ticks } from './chart';

  /** Each player gets a separate lane, since a dozen lines in one chart would hide each other. */
  const { piles, most, text }: { piles: readonly Pile[]; most: number; text: Text } = $props();

  const rounds = $derived((piles[0]?.deckels.length ?? 1) - 1);
  const across = (round: number): string => `${(100 * (round - 0.5)) / rounds}%`;
</script>

<figure>
  {#each piles as { name, deckels, legs }, at (at)}
    {const held = $derived(deckels.slice(1))}
    <b><bdi>{name}</bdi></b>
    <div class="scale" aria-hidden="true"><span>{most}</span><span>0</span></div>
    <div class="lane" role="img" aria-label={text.history.pile(name, held, legs)}>
      <svg class="plot" viewBox="0 {-most} {rounds} {most}" preserveAspectRatio="none">
        {#each ticks(rounds) as round (round)}<path class="grid" d="M{round - 0.5} 0V{-most}" />{/each}
        <path class="pile" d={steps(held)} />
      </svg>
      {#each legs as round (round)}<span class="leg" style:left={across(round)}><Bone /></span>{/each}
    </div>
  {/each}
  <div class="axis" aria-hidden="true">
    {#each ticks(rounds) as round (round)}<span style:left={across(round)}>{round}</span>{/each}
  </div>
  {#if piles.some(({ legs }) => legs.length > 0)}<figcaption><Bone />{text.history.legMark}</figcaption>{/if}
</figure>

<style>
  figure {
    display: grid;
    grid-template-columns: fit-content(25%) auto minmax(0, 1fr);
    align-items: center;
    gap: 0.6em 0.4em;
    margin: 0.3em 0.4em 0 0;
  }
  .lane,
  .scale {
    position: relative;
    height: 2.6rem;
  }
  .scale {
    display: grid;
    align-content: space-between;
    color: var(--muted);
    font-size: 0.7em;
    line-height: 0.8;
    text-align: right;
  }
  .plot {
    display: block;
    width: 100%;
    height: 100%;
    overflow: visible;
    background: var(--panel);
  }
  path {
    vector-effect: non-scaling-stroke;
  }
  .grid {
    stroke: var(--line);
    stroke-dasharray: 2 4;
  }
  .pile {
    fill: var(--accent);
    fill-opacity: 0.3;
    stroke: var(--accent);
    stroke-width: 2;
  }
  .leg,
  .axis span {
    position: absolute;
    transform: translateX(-50%);
    white-space: nowrap;
  }
  .leg {
    top: -0.45em;
    filter: drop-shadow(0 0 2px var(--night));
  }
  .axis {
    position: relative;
    grid-column: 3;
    height: 1em;
    margin-top: -0.5em;
  }
  .axis,
  figcaption {
    color: var(--muted);
    font-size: 0.85em;
  }
  figcaption {
    display: flex;
    grid-column: 1 / -1;
    align-items: center;
    justify-content: flex-end;
    gap: 0.4em;
  }
</style>
