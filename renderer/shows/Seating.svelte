<script lang="ts">
  import type { HeatView, TournamentView } from '../../engine/tournament/view';
  import type { Text } from '../../text';
  import TableTile from './TableTile.svelte';
  import TileName from './TileName.svelte';
  import Tiles from './Tiles.svelte';

  const { view, text, unit }: { view: TournamentView; text: Text; unit: number } = $props();

  const heats = $derived(view.rounds.at(-1)?.heats);
  const lines = $derived(Math.max(0, ...(heats ?? []).map(({ seats }) => seats.length)));
  const names = $derived(view.entrants.map(({ name }) => name).sort(new Intl.Collator(text.locale.language).compare));
</script>

{#if heats}
  <Tiles items={heats} tile={{ width: 8.5, height: 1.8 + 1.05 * lines }} {unit}>
    {#snippet children({ table, seats }: HeatView, size: number)}
      <TableTile title={text.event.table(table)} {lines}>
        {#each seats.filter(({ place }) => place !== null) as { id, name } (id)}<li>
            <TileName {name} {size} {unit} />
          </li>{/each}
      </TableTile>
    {/snippet}
  </Tiles>
{:else}
  <Tiles items={names} tile={{ width: 8, height: 1.25 }} {unit} down>
    {#snippet children(name: string, size: number)}<TileName {name} {size} {unit} /><span>&ensp;</span>{/snippet}
  </Tiles>
{/if}
