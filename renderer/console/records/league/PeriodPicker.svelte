<script lang="ts">
  import type { Season } from '../../../../protocol/records';
  import type { Text } from '../../../../text';
  import DateField from './DateField.svelte';
  import type { ChosenPeriod, PeriodChoice } from './period';

  interface Props {
    choice: PeriodChoice;
    period: ChosenPeriod;
    seasons: readonly Season[];
    text: Text;
  }

  let { choice = $bindable(), period, seasons, text }: Props = $props();

  const { from, to } = $derived(period);
  const byDates = $derived(typeof choice === 'object' && 'from' in choice);
  const picked = $derived(seasons.find(({ name }) => name === period.name) ?? (byDates ? 'dates' : 'all-time'));

  function pick(option: typeof picked): void {
    if (option === 'dates') choice = { from, to };
    else choice = option === 'all-time' ? option : { season: option.name };
  }
</script>

<label class="labelled period">
  {text.league.period}
  <select class="field" bind:value={() => picked, pick}>
    <option value="all-time">{text.league.allTime}</option>
    {#each seasons as season (season.name)}<option value={season}>{season.name}</option>{/each}
    <option value="dates">{text.league.otherDates}</option>
  </select>
</label>
{#if byDates}
  <DateField label={text.league.from} value={from} onpick={(date: string | null) => (choice = { from: date, to })} />
  <DateField label={text.league.to} value={to} onpick={(date: string | null) => (choice = { from, to: date })} />
{/if}

<style>
  .period {
    width: 13rem;
  }
  @media (max-width: 700px) {
    .period {
      width: 100%;
    }
  }
</style>
