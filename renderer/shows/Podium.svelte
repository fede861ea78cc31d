<script lang="ts">
  import type { Podium } from '../../engine/tournament/view';
  import type { Sponsor } from '../../protocol/on-air';
  import { PRIZES } from '../../protocol/shows';
  import type { Text } from '../../text';
  import Beer from '../art/Beer.svelte';
  import Trophy from '../art/Trophy.svelte';
  import Name from '../ui/Name.svelte';

  const { podium, sponsors, text, unit }: { podium: Podium; sponsors: readonly Sponsor[]; text: Text; unit: number } =
    $props();

  const { prizes, booby, team } = $derived(podium);
</script>

{#snippet givenBy(prize: Sponsor['prize'] | undefined)}
  {const names = $derived(sponsors.filter((each) => each.prize === prize).map(({ name }) => name))}
  {#if names.length > 0}
    <span class="sponsor">{text.onAir.presentedBy(text.list(names))}</span>
  {/if}
{/snippet}

<ol class={{ sponsored: sponsors.some(({ prize }) => prize !== null) }}>
  {#each prizes as { id, name, place }, at (id)}
    <li class={PRIZES[at]}>
      {#if at === 0}<span class="trophy" role="img" aria-label={text.event.champion}><Trophy /></span>{/if}
      <p><Name {name} size={unit * (at === 0 ? 11 : 8)} {unit} /></p>
      {@render givenBy(PRIZES[at])}
      <b>{place}</b>
    </li>
  {/each}
</ol>
<div class="others">
  {#if team}
    <p>
      <small><Trophy />{text.event.bestTeam}</small><Name name={team.id} size={unit * 6.5} {unit} />{@render givenBy(
        'team',
      )}
    </p>
  {/if}
  {#if booby}
    <p>
      <small><Beer />{text.event.booby}</small><Name name={booby.name} size={unit * 6.5} {unit} />{@render givenBy(
        'booby',
      )}
    </p>
  {/if}
</div>

<style>
  ol {
    display: flex;
    flex: 1;
    align-items: flex-end;
    justify-content: center;
    gap: var(--unit);
    min-height: 0;
    border-bottom: calc(var(--unit) * 0.4) solid var(--line);
  }
  li {
    display: grid;
    flex: 0 1 calc(var(--unit) * 50);
    grid-template-columns: minmax(0, 1fr);
    gap: calc(var(--unit) * 1.5);
    min-width: 0;
  }
  p {
    display: flex;
    justify-content: center;
  }
  .sponsor {
    color: var(--accent);
    font-size: calc(var(--unit) * 3.3);
    line-height: 1;
    overflow-wrap: anywhere;
    text-align: center;
  }
  .sponsored .trophy {
    font-size: calc(var(--unit) * 11);
  }
  .trophy {
    justify-self: center;
    font-size: calc(var(--unit) * 19);
  }
  b {
    display: grid;
    place-content: center;
    height: calc(var(--unit) * var(--step));
    border-radius: var(--unit) var(--unit) 0 0;
    background: var(--metal);
    color: var(--night);
    font-size: calc(var(--unit) * 12);
    line-height: 1;
  }
  .first {
    --step: 28;
    --metal: #ffc83d;
  }
  .second {
    --step: 20;
    --metal: #cfd6d8;
    order: -1;
  }
  .third {
    --step: 14;
    --metal: #d9965b;
  }
  .others {
    display: flex;
    gap: calc(var(--unit) * 4);
    padding-top: calc(var(--unit) * 2);
  }
  .others p {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
  }
  small {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.3em;
    color: var(--muted);
    font-size: calc(var(--unit) * 4);
  }
</style>
