<script lang="ts">
  import type { TournamentView } from '../../../../engine/tournament/view';
  import type { Text } from '../../../../text';
  import Setting from '../../../ui/Setting.svelte';

  const { view, text }: { view: TournamentView; text: Text } = $props();

  const { schedule, plan } = $derived(view);
  const { organiser, event } = $derived(text);
  const rules = $derived(plan.customs?.name ?? text.words.title);
</script>

<Setting
  label={schedule.length > 0 ? organiser.schedule(schedule.length) : organiser.plan}
  about={`${organiser.formats[plan.format]} · ${rules} · ${organiser.games}: ${plan.games}`}
>
  <ol aria-label={organiser.rounds}>
    {#each schedule as round, at (at)}
      <li>
        <b>{event.round(at + 1, plan.format === 'knock-out' && round.through === null)}</b>
        {organiser.planned(round)}
      </li>
    {:else}
      <li>{organiser.needsEntrants}</li>
    {/each}
  </ol>
</Setting>

<style>
  b {
    display: inline-block;
    min-width: 6em;
    margin-inline-end: 0.8em;
    color: var(--accent);
  }
</style>
