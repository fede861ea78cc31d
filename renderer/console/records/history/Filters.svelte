<script lang="ts">
  import type { Night, PastGames } from '../../../../protocol/records';
  import type { Text } from '../../../../text';
  import type { Filter } from './filter';

  const {
    past,
    filter,
    text,
    onchange,
  }: { past: PastGames; filter: Filter; text: Text; onchange: (filter: Filter) => void } = $props();

  const monthOf = (night: Night): string => night.slice(0, 7);

  const { history, league } = $derived(text);
  const { night, player } = $derived(filter);
  // Keep the selected night in the list even if the selected player missed it.
  const nights = $derived(
    night === null || past.nights.some((each) => each.night === night)
      ? past.nights
      : [{ night, games: 0 }, ...past.nights],
  );
  const months = $derived([...new Set(nights.map((each) => monthOf(each.night)))].sort().reverse());
  // The list shows one month's nights (the latest by default), since years of nights would be too long.
  const month = $derived(night === null ? null : monthOf(night));
  const nightsIn = (month: string | undefined): typeof nights => nights.filter((each) => monthOf(each.night) === month);

  function pickMonth(month: string | null): void {
    onchange({ player, night: month === null ? null : (nightsIn(month)[0]?.night ?? null) });
  }
</script>

<div class="row screen-only">
  <label class="labelled">
    {history.player}
    <select class="field" bind:value={() => player, (player) => onchange({ night, player })}>
      <option value={null}>{history.everyone}</option>
      {#each past.players as { id, name } (id)}<option value={id}>{name}</option>{/each}
    </select>
  </label>
  <label class="labelled">
    {history.month}
    <select class="field" bind:value={() => month, pickMonth}>
      <option value={null}>{history.anyMonth}</option>
      {#each months as each (each)}<option value={each}>{history.dates.month(each)}</option>{/each}
    </select>
  </label>
  <label class="labelled">
    {history.night}
    <select class="field" bind:value={() => night, (night) => onchange({ night, player })}>
      <option value={null}>{history.everyNight}</option>
      {#each nightsIn(month ?? months[0]) as each (each.night)}
        <option value={each.night}>{history.dates.shortDay(each.night)} · {league.games(each.games)}</option>
      {/each}
    </select>
  </label>
  <p role="status">{league.games(past.found)}</p>
</div>

<style>
  div {
    padding-top: 0.6rem;
  }
  label {
    flex: 1 1 9rem;
  }
  p {
    min-width: 6rem;
    color: var(--muted);
    line-height: 48px;
    text-align: right;
  }
</style>
