<script lang="ts">
  import { flushSync } from 'svelte';
  import { MAX_NAME_LENGTH, nameFault, repeatedName, tidyName } from '../../../../engine/names';
  import type { LeagueSettings } from '../../../../protocol/records';
  import type { Text } from '../../../../text';
  import { FormCalls } from '../../../link/form-calls.svelte';
  import type { Link } from '../../../link/link.svelte';
  import Outcome from '../../../ui/Outcome.svelte';
  import Setting from '../../../ui/Setting.svelte';
  import DateField from './DateField.svelte';
  import { isBackwards } from './period';
  import { RANKINGS } from '../../../../engine/records/league';

  const { link, text, saved, onclose }: { link: Link; text: Text; saved: LeagueSettings; onclose: () => void } =
    $props();

  // svelte-ignore state_referenced_locally
  const draft = $state({ minGames: saved.minGames, seasons: saved.seasons.map((season) => ({ ...season })) });

  const nameFields = $state<HTMLElement[]>([]);
  let addButton = $state<HTMLElement>();

  const calls = $derived(new FormCalls(link));
  const { league } = $derived(text);

  /** Focuses the new field, or the digits of a name such as "2026" would go to the game. */
  function add(): void {
    flushSync(() => draft.seasons.push({ name: '', from: null, to: null }));
    nameFields[draft.seasons.length - 1]?.focus();
  }

  function remove(at: number): void {
    draft.seasons.splice(at, 1);
    addButton?.focus();
  }

  function complaint(): string | undefined {
    const names = draft.seasons.map(({ name }) => tidyName(name));
    const twice = repeatedName(names);
    const faults = names.flatMap((name) => {
      const fault = nameFault(name);
      return fault ? [text.console.badName(name, fault)] : [];
    });
    const backwards = draft.seasons.filter(isBackwards).map(({ name }) => `${name}: ${league.backwards}`);
    return faults[0] ?? backwards[0] ?? (twice && league.sameName(twice));
  }

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const fault = complaint();
    if (fault) calls.complain(fault);
    else if (await calls.call('setLeague', $state.snapshot(draft))) onclose();
  }
</script>

<form class="screen-only" aria-label={league.seasons} {onsubmit}>
  <Setting label={league.seasons} about={league.seasonsAbout}>
    <button class="button" type="button" onclick={add} bind:this={addButton}>
      {league.addSeason}
    </button>
  </Setting>
  {#each draft.seasons as season, at (season)}
    <div class="row">
      <label class="labelled name">
        {league.seasonName}
        <input
          class="field"
          dir="auto"
          required
          maxlength={MAX_NAME_LENGTH}
          bind:value={season.name}
          bind:this={nameFields[at]}
        />
      </label>
      <DateField label={league.from} value={season.from} onpick={(date: string | null) => (season.from = date)} />
      <DateField label={league.to} value={season.to} onpick={(date: string | null) => (season.to = date)} />
      <label class="labelled">
        {league.rankBy}
        <select class="field" bind:value={() => season.rankBy ?? 'score', (picked) => (season.rankBy = picked)}>
          {#each RANKINGS as each (each)}<option value={each}>{league.rankings[each]}</option>{/each}
        </select>
      </label>
      <button class="button" type="button" aria-label={league.removeSeason(season.name)} onclick={() => remove(at)}>
        {league.remove}
      </button>
    </div>
  {/each}
  <Setting label={league.minGames} about={league.minGamesAbout}>
    <input
      class="field"
      type="number"
      required
      min="1"
      max="1000"
      aria-label={league.minGames}
      bind:value={draft.minGames}
    />
  </Setting>
  <Outcome remark={calls.remark} />
  <div class="row">
    <button class="button main">{league.save}</button>
    <button class="button" type="button" onclick={onclose}>{league.cancel}</button>
  </div>
</form>

<style>
  form {
    margin-top: 0.6rem;
    border-bottom: 1px solid var(--rule);
  }
  .row {
    padding-bottom: 0.6rem;
  }
  .name {
    flex: 1 1 14rem;
  }
</style>
