<script lang="ts">
  import { flushSync } from 'svelte';
  import { Fetched } from '../../../link/fetched.svelte';
  import type { Link } from '../../../link/link.svelte';
  import type { Scene } from '../../../link/scene';
  import type { Exports } from '../../exports.svelte';
  import LeagueTable from './LeagueTable.svelte';
  import type { ChosenPeriod } from './period';
  import { workedSum } from './worked';
  import type { Named } from '../../../../engine/records/record';
  import Player from './Player.svelte';

  const { link, scene, period, exports }: { link: Link; scene: Scene; period: ChosenPeriod; exports: Exports } =
    $props();

  const { from, to, rankBy } = $derived(period);
  const table = new Fetched(
    () => link,
    'league',
    () => ({ from, to, rankBy }),
  );

  let player = $state.raw<Named | null>(null);
  let printedAt = $state(Date.now());

  const text = $derived(scene.text.under({ rules: 'namibia' }));
  const { league } = $derived(text);

  // The table is refetched after the PIN pad closes, so wait for it before printing.
  $effect(() => {
    if (exports.printDue && (table.value ?? table.failure)) void exports.printNow();
  });
</script>

<svelte:window onbeforeprint={() => flushSync(() => (printedAt = Date.now()))} />

<p class="venue">
  <bdi>{scene.venue.preferences.name ?? text.board.title}</bdi>
  <small>{league.printed(printedAt)}</small>
</p>
<div class="title">
  <h1>
    {league.title}{#if period.name}: <bdi>{period.name}</bdi>{/if}
  </h1>
  <p>{league.span(period)}{table.value ? ` · ${league.games(table.value.games)}` : ''}</p>
</div>
{#if table.failure}
  <p class="alarm" role="alert">{text.failure(table.failure)}</p>
{:else if player}
  <Player {link} {text} {period} {player} onback={() => (player = null)} />
{:else if table.value}
  {const { rows, damaged } = $derived(table.value)}
  <!-- A player with no losses would make a poor example of the division. -->
  {const example = $derived(rows.find(({ losses }) => losses > 0))}
  {#if damaged > 0}<p class="alarm">{league.damaged(damaged)}</p>{/if}
  {#if rows.length > 0}<LeagueTable table={table.value} {text} onopen={(row: Named) => (player = row)} />{:else}<p
      class="empty"
    >
      {league.empty}
    </p>{/if}
  <div class="formula">
    {#if table.value.rankBy !== 'score'}<p class="worked">{league.rankedBy[table.value.rankBy]}</p>{/if}
    <p>{league.formula}</p>
    {#if example}
      <p class="worked">
        <bdi>{example.name}</bdi>
        {league.worked(example)}
        <b>{workedSum(example, league.decimal)}</b>
      </p>
    {/if}
    {#if rows.some(({ unseen }) => unseen.length > 0)}<p>{league.legend}</p>{/if}
    {#if rows.some(({ imported }) => imported > 0)}<p>{league.importedMark}</p>{/if}
  </div>
{/if}

<style>
  .venue {
    display: none;
    font-size: 1.4em;
  }
  .title {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 0.8em;
    padding-top: 0.6em;
    color: var(--muted);
  }
  h1 {
    color: var(--cream);
    font-size: 1.4em;
    overflow-wrap: anywhere;
  }
  .empty {
    padding: 2em 0;
    font-size: 1.2em;
    text-align: center;
  }
  .formula {
    display: grid;
    gap: 0.3em;
    margin-top: 0.8em;
    padding: 0.6em 0.8em;
    border-radius: 0.4em;
    background: var(--night);
    color: var(--muted);
    overflow-wrap: anywhere;
    break-inside: avoid;
  }
  .worked {
    color: var(--cream);
  }
  b {
    color: var(--accent);
    white-space: nowrap;
  }
  @media print {
    .venue {
      display: flex;
      align-items: baseline;
      justify-content: space-between;
      gap: 1em;
    }
    small {
      font-size: 0.7em;
    }
    .title,
    .formula {
      padding: 0;
    }
  }
</style>
