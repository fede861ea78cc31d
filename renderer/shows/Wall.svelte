<script lang="ts">
  import { range } from '../../engine/list';
  import Beer from '../art/Beer.svelte';
  import Bone from '../art/Bone.svelte';
  import type { Link } from '../link/link.svelte';
  import type { Scene } from '../link/scene';
  import { watchWall } from '../link/wall.svelte';
  import { setCompany } from '../ui/company';
  import { progressOf } from '../ui/progress';
  import TableTile from './TableTile.svelte';
  import TileName from './TileName.svelte';
  import Tiles from './Tiles.svelte';

  const { link, scene, unit }: { link: Link; scene: Scene; unit: number } = $props();

  const wall = watchWall(() => link);

  const { text } = $derived(scene);
  const heats = $derived(scene.venue.event?.heats ?? []);
  const inUse = $derived([...wall].flatMap(([table, { glance }]) => (glance ? [table] : [])));
  const tables = $derived(heats.length > 0 ? range(1, heats.length) : inUse.sort((a, b) => a - b));
  const lines = $derived(Math.max(0, ...tables.map((table) => wall.get(table)?.glance?.players.length ?? 0)));
  setCompany(() => [...wall.values()].flatMap(({ glance }) => glance?.players.map(({ name }) => name) ?? []));

  function noteOn(table: number): string {
    const [heat, glance] = [heats[table - 1], wall.get(table)?.glance];
    if (heat && (heat.done || glance?.phase === 'over')) return text.event.game(heat);
    if (glance?.phase === 'over') return text.board.gameOver;
    return !heat && glance?.depth === 'legs' ? '' : `${text.board.bank} ${glance?.bank ?? ''}`;
  }
</script>

{#if tables.length === 0}
  <p class="nothing">{text.event.nothing.wall}</p>
{:else}
  <Tiles items={tables} tile={{ width: 9.5, height: 1.8 + 1.05 * lines }} {unit}>
    {#snippet children(table: number, size: number)}
      {const glance = $derived(wall.get(table)?.glance)}
      {const heat = $derived(heats[table - 1])}
      <TableTile
        title={text.event.table(table)}
        note={noteOn(table)}
        {lines}
        progress={heat && progressOf(heat, glance)}
      >
        {#each glance?.players ?? [] as { name, deckels, legs, playing }, at (at)}
          {const over = $derived(glance?.phase === 'over')}
          {const piles = $derived(!over && (heat !== undefined || glance?.depth !== 'legs'))}
          {const turn = $derived(glance?.depth === 'dice' && glance.toPlay === at + 1 && !heat?.done)}
          <li class={{ out: piles && !playing, turn }}>
            <TileName {name} {size} {unit} />
            {#each { length: legs }, leg (leg)}<span role="img" aria-label={text.board.holdsLeg}><Bone /></span>{/each}
            {#if glance?.loser === at + 1 && (heat?.endedBy ?? 'slip') === 'slip'}
              <span role="img" aria-label={text.board.buys}><Beer /></span>
            {:else if piles && !heat?.done}
              <b>{playing ? deckels : '–'}</b>
            {/if}
          </li>
        {/each}
      </TableTile>
    {/snippet}
  </Tiles>
{/if}

<style>
  span {
    font-size: 0.85em;
  }
  b {
    min-width: 1em;
    font-variant-numeric: tabular-nums;
    text-align: end;
  }
  .out {
    color: #8fa697;
  }
  .turn {
    background: var(--fill);
    color: var(--ink);
  }
</style>
