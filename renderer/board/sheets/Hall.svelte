<script lang="ts">
  import type { Text } from '../../../text';
  import Beer from '../../art/Beer.svelte';
  import Cup from '../../art/Cup.svelte';
  import { leastSize } from '../../ui/least';
  import { Fetched } from '../../link/fetched.svelte';
  import type { Link } from '../../link/link.svelte';
  import Fit from '../../ui/Fit.svelte';
  import Honour from './Honour.svelte';
  import Nothing from './Nothing.svelte';

  const { link, text, unit }: { link: Link; text: Text; unit: number } = $props();

  const hall = new Fetched(() => link, 'hall');

  const { tonight } = $derived(text);
  const wings = $derived((['fame', 'shame'] as const).filter((wing) => hall.value?.[wing].length));
  const least = $derived(leastSize('text', unit));
</script>

{#if hall.failure}
  <Nothing title={tonight.hall} why={text.failure(hall.failure)} />
{:else if hall.value && wings.length > 0}
  <div class="top">
    <h2>{tonight.hall}</h2>
    <Fit text={hall.value.season ?? tonight.allTime} size={least * 1.3} {least} />
  </div>
  <div class="wings">
    {#each wings as wing (wing)}
      <section class={wing}>
        <h3>
          {#if wing === 'fame'}<Cup />{:else}<Beer />{/if}{tonight[wing]}
        </h3>
        <ol>
          {#each hall.value[wing] as honour (honour.feat)}<Honour {honour} {text} {unit} />{/each}
        </ol>
      </section>
    {/each}
  </div>
{:else if hall.value}
  <Nothing title={tonight.hall} why={tonight.emptyHall} />
{/if}

<style>
  .top {
    display: flex;
    align-items: center;
    justify-content: flex-end;
    gap: calc(var(--unit) * 3);
    color: var(--muted);
  }
  h2 {
    color: var(--cream);
  }
  .wings,
  section {
    display: flex;
    flex: 1;
    min-width: 0;
    min-height: 0;
  }
  .wings {
    gap: calc(var(--unit) * 2) calc(var(--unit) * 4);
  }
  :global(.tall) .wings,
  section {
    flex-direction: column;
  }
  .fame {
    --tone: var(--best);
  }
  .shame {
    --tone: var(--lowest);
  }
  h3 {
    display: flex;
    gap: 0.3em;
    padding-bottom: 0.15em;
    color: var(--tone);
    font-size: calc(var(--unit) * 4.4);
    line-height: 1;
  }
  ol {
    display: grid;
    flex: 1;
    grid-template: repeat(4, 1fr) / minmax(0, 1fr);
  }
</style>
