<script lang="ts">
  import { range } from '../../../engine/list';
  import type { Honour } from '../../../engine/records/hall';
  import type { Text } from '../../../text';
  import Trophy from '../../art/Trophy.svelte';
  import { leastSize } from '../../ui/least';
  import { emsWide } from '../../ui/measure.svelte';
  import Name from '../../ui/Name.svelte';

  const { honour, text, unit }: { honour: Honour; text: Text; unit: number } = $props();

  const MOST_NAMES = 6;

  let width = $state(0);

  const { feat, value, atLeast, names } = $derived(honour);
  const { tonight, locale } = $derived(text);
  const size = $derived(leastSize('name', unit));
  // The league's score means nothing without its table, so its leader gets a trophy instead.
  const figure = $derived(feat === 'score' ? null : value.toLocaleString(locale.language));

  const first = (count: number): string => names.slice(0, count).join(', ');
  const rest = (count: number): string => (count < names.length ? tonight.more(names.length - count) : '');
  const wide = (count: number): number => (emsWide(first(count)) + 0.2) * size;
  const fits = (count: number): boolean =>
    wide(count) + unit * 2 + emsWide(rest(count)) * leastSize('text', unit) <= width;

  /** How many of the tied players' names fit at full size. */
  const named = $derived(Math.max(1, ...range(1, Math.min(names.length, MOST_NAMES)).filter(fits)));
</script>

<li>
  <small>{tonight.feats[feat]}</small>
  <span class="names" bind:clientWidth={width}>
    <span class="named" style:flex-basis="{wide(named)}px"><Name name={first(named)} {size} {unit} /></span>
    {#if rest(named)}<small>{rest(named)}</small>{/if}
  </span>
  <b>
    {#if figure}{figure}{atLeast ? '+' : ''}{:else}<Trophy />{/if}
  </b>
</li>

<style>
  li {
    display: grid;
    grid-template: '. figure' auto '. figure' auto / minmax(0, 1fr) auto;
    align-content: center;
    align-items: center;
    column-gap: calc(var(--unit) * 2);
    border-top: calc(var(--unit) * 0.15) solid var(--line);
    line-height: 1;
    white-space: nowrap;
  }
  small {
    color: var(--muted);
    font-size: var(--least);
  }
  .names {
    display: flex;
    align-items: center;
    gap: var(--unit);
    height: calc(var(--unit) * 6);
  }
  /* No wider than its text, so that "and 3 more" follows the names and is not read with the figure. */
  .named {
    display: flex;
    min-width: 0;
  }
  b {
    grid-area: figure;
    color: var(--tone);
    font-size: calc(var(--unit) * 8);
  }
</style>
