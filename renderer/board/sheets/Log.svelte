<script lang="ts">
  import type { LogPage } from '../../../engine/log';
  import { isFailure, type Failure } from '../../../protocol/failure';
  import { roundDetails, roundOutcome, roundTitle } from '../../../text/log';
  import type { Link } from '../../link/link.svelte';
  import type { GameScene } from '../../link/scene';
  import { abridge } from '../../ui/abridge';
  import KeyCap from '../../ui/KeyCap.svelte';
  import Shrink from '../../ui/Shrink.svelte';

  const { scene, link, page }: { scene: GameScene; link: Link; page: number } = $props();

  const { view, text } = $derived(scene);
  const rev = $derived(view.rev);
  const log = $derived(fetchLog(page, rev));

  /** `_rev` is only a dependency, so that the log is refetched after each command. */
  function fetchLog(page: number, _rev: number): Promise<LogPage | Failure> {
    return link.call('log', { table: link.table, page });
  }
</script>

<h2>{text.corrections.log}</h2>
{#await log then answer}
  {#if isFailure(answer)}
    <p>{text.failure(answer)}</p>
  {:else}
    <Shrink largest={4.4}>
      <ol>
        {#each answer.rounds as round, at (round.number)}
          <li>
            <KeyCap key={String(at + 1)} />
            <b>
              {roundTitle(round, text)}
              <span>{abridge(roundOutcome(round, view.switches, text), view, 34)}</span>
            </b>
            <small class="shortened">{abridge(roundDetails(round, text), view, 40)}</small>
          </li>
        {:else}
          <li><b>{text.corrections.empty}</b></li>
        {/each}
      </ol>
    </Shrink>
  {/if}
{/await}

<style>
  ol {
    display: grid;
    flex: 1;
    grid-template-rows: repeat(6, minmax(min-content, 1fr));
    line-height: 1.05;
  }
  li {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-content: center;
    align-items: center;
    gap: 0.1em 0.5em;
    padding: 0.1em 0;
    border-top: calc(var(--unit) * 0.15) solid var(--line);
  }
  li > :global(kbd) {
    grid-row: span 2;
  }
  small {
    white-space: nowrap;
    color: var(--muted);
    font-size: max(0.8em, var(--least));
  }
  span {
    margin-left: 0.4em;
    color: var(--accent);
  }
</style>
