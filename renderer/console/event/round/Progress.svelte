<script lang="ts">
  import type { RoundView } from '../../../../engine/tournament/view';
  import type { Text } from '../../../../text';
  import { Fetched } from '../../../link/fetched.svelte';
  import type { Link } from '../../../link/link.svelte';
  import type { WallEntry } from '../../../link/wall.svelte';
  import { Clock } from '../../../ui/clock.svelte';
  import { progressOf } from '../../../ui/progress';
  import { SILENT_MS, slowestTable } from './slow-table';
  import Tallies from './Tallies.svelte';

  interface Props {
    link: Link;
    round: RoundView;
    /** Null for an earlier round, whose tables are no longer in use. */
    wall: ReadonlyMap<number, WallEntry> | null;
    text: Text;
    onscore: (table: number) => void;
    onslip: (table: number) => void;
  }

  const { link, round, wall, text, onscore, onslip }: Props = $props();

  const clock = new Clock(10_000);
  const sharing = new Fetched(() => link, 'sharing');

  const { organiser, event } = $derived(text);
  const paces = $derived(
    round.heats.map((heat) => {
      const seen = wall?.get(heat.table);
      return { ...heat, progress: progressOf(heat, seen?.glance), quietMs: clock.now - (seen?.enteredAt ?? clock.now) };
    }),
  );
  const slowest = $derived(slowestTable(paces));

  function phoneAt(table: number): string {
    const phones = sharing.value?.devices.filter((device) => device.table === table && device.kind === 'phone') ?? [];
    return organiser.phones[
      phones.length === 0 ? 'none' : phones.some(({ connected }) => connected) ? 'connected' : 'away'
    ];
  }
</script>

<p class="about">
  {organiser.tablesDone(paces.filter(({ done }) => done).length, paces.length)}
  {#if slowest}· <b class="late">{organiser.holdingUp}: {event.table(slowest)}</b>{/if}
</p>
<div class="cards">
  {#each paces as heat (heat.table)}
    {const { table, done, progress, quietMs } = $derived(heat)}
    <section class={{ slowest: table === slowest }} aria-label={event.table(table)}>
      <h3>{event.table(table)} <small>{done ? organiser.sources[heat.source] : event.game(heat)}</small></h3>
      {#if done}
        <Tallies seats={heat.seats} {text} />
      {:else}
        <progress value={progress} aria-label={event.game(heat)}></progress>
        <p>
          {#if table === slowest}<b class="late">{organiser.holdingUp}</b> ·{/if}
          {#if quietMs >= SILENT_MS}<b class="late">{organiser.quiet(Math.floor(quietMs / 60_000))}</b> ·{/if}
          {phoneAt(table)}
        </p>
        <p class="about">
          {#each heat.seats.filter(({ place }) => place !== null) as { id, name }, at (id)}{at > 0 ? ', ' : ''}<bdi>
              {name}
            </bdi>{/each}
        </p>
      {/if}
      <!-- These replace the slip form's buttons, so ignore the second click of a double click. -->
      <div class="row">
        {#if wall}<button class="button" onclick={({ detail }) => detail < 2 && onscore(table)}>
            {organiser.scoreHere}
          </button>{/if}
        <button class="button" onclick={({ detail }) => detail < 2 && onslip(table)}>
          {done ? organiser.correctResult : organiser.enterResult}
        </button>
      </div>
    </section>
  {/each}
</div>

<style>
  .cards {
    --card: 20em;
  }
  .slowest {
    --edge: var(--lowest);
  }
  .late {
    color: var(--lowest);
  }
  h3 {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
  }
  small {
    color: var(--muted);
    font-weight: 500;
  }
  progress {
    width: 100%;
    accent-color: var(--accent);
  }
  section p {
    font-size: 0.9em;
  }
  .row {
    margin-top: auto;
    font-size: 0.9em;
  }
  .button {
    flex: auto;
    justify-content: center;
    padding-inline: 0.4em;
  }
</style>
