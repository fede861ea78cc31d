<script lang="ts">
  import type { PlayersNight, Rivalry } from '../../../../engine/records/player';
  import type { Named } from '../../../../engine/records/record';
  import type { Period } from '../../../../protocol/records';
  import type { Text } from '../../../../text';
  import { Fetched } from '../../../link/fetched.svelte';
  import type { Link } from '../../../link/link.svelte';
  import Cells from '../../../ui/Cells.svelte';
  import FormChart from './FormChart.svelte';

  const {
    link,
    text,
    period,
    player,
    onback,
  }: { link: Link; text: Text; period: Period; player: Named; onback: () => void } = $props();

  const page = new Fetched(
    () => link,
    'player',
    () => ({ id: player.id, from: period.from, to: period.to }),
  );

  const { league } = $derived(text);
  const words = $derived(league.player);
</script>

<section aria-label={player.name}>
  <div class="screen-only"><button class="button" onclick={onback}>{words.back}</button></div>
  <h2><bdi>{player.name}</bdi></h2>
  {#if page.failure}
    <p class="alarm" role="alert">{text.failure(page.failure)}</p>
  {:else if page.value}
    {const { nights, held, rivals } = $derived(page.value)}
    <p>{words.attendance(nights.length, held)}</p>
    {#if nights.length > 0}
      <h3>{words.form}</h3>
      <FormChart {nights} {text} />
      <h3>{words.rivals}</h3>
      {#if rivals.length === 0}<p>{words.noRivals}</p>{:else}
        <Cells
          label={words.rivals}
          head={[league.columns.name, words.together, words.lostBy(player.name), words.lostByOther]}
          rows={rivals}
        >
          {#snippet children({ name, games, own, theirs }: Rivalry)}
            <th scope="row"><bdi>{name}</bdi></th>
            <td>{games}</td><td>{own}</td><td>{theirs}</td>
          {/snippet}
        </Cells>
      {/if}
      <h3>{words.nights}</h3>
      <Cells
        label={words.nights}
        head={[words.night, league.columns.games, league.columns.losses, league.columns.expected]}
        rows={[...nights].reverse()}
      >
        {#snippet children({ night, imported, games, losses, expected }: PlayersNight)}
          <th scope="row">{text.past.date(night)}{imported ? ' *' : ''}</th>
          <td>{games}</td><td>{losses}</td><td>{league.decimal(expected)}</td>
        {/snippet}
      </Cells>
      {#if nights.some(({ imported }) => imported)}<p>{league.importedMark}</p>{/if}
    {/if}
  {/if}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5rem;
    padding-top: 0.6rem;
  }
  h2 {
    font-size: 1.6em;
    overflow-wrap: anywhere;
  }
  h3 {
    padding-top: 0.8rem;
  }
</style>
