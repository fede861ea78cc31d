<script lang="ts">
  import { range } from '../../../engine/list';
  import type { LoggedRound } from '../../../engine/log';
  import { isFailure, type Failure } from '../../../protocol/failure';
  import { roundDetails, roundOutcome, roundTitle } from '../../../text/log';
  import { capital } from '../../../text/vocabulary';
  import { correctable, correctRound } from '../../keys/log';
  import type { Pad } from '../../keys/pad.svelte';
  import type { Action } from '../../keys/prompt';
  import { retype } from '../../keys/retype';
  import type { GameScene } from '../../link/scene';

  const { pad, scene }: { pad: Pad; scene: GameScene } = $props();

  /** Two of the log's pages fill a tall screen. */
  const PAGES_AT_ONCE = 2;

  let pages = $state(PAGES_AT_ONCE);
  let log = $state.raw<{ rounds: readonly LoggedRound[]; older: boolean } | null>(null);
  let failure = $state.raw<Failure | null>(null);

  const { view, text, table } = $derived(scene);
  const { corrections } = $derived(text);
  // Derived, so that a typed digit doesn't fetch the log again.
  const rev = $derived(view.rev);
  const online = $derived(pad.link.failure === null);

  async function fetchLog(count: number, _rev: number, wanted: () => boolean): Promise<void> {
    const answers = await Promise.all(range(0, count - 1).map((page) => pad.link.call('log', { table, page })));
    if (!wanted()) return;
    const found = answers.flatMap((answer) => (isFailure(answer) ? [] : [answer]));
    failure = answers.find(isFailure) ?? null;
    // An entry made between two pages' answers can put a round on both.
    const all = found.flatMap((page) => page.rounds);
    const rounds = all.filter((round) => round === all.find(({ number }) => number === round.number));
    if (!failure) log = { rounds, older: found.every((page) => page.older) };
  }

  $effect(() => {
    let wanted = true;
    if (online) void fetchLog(pages, rev, () => wanted);
    return () => (wanted = false);
  });

  function start(correction: Action): void {
    pad.act({ back: 'all' });
    pad.act(correction);
  }
</script>

<section class="card" aria-label={corrections.log}>
  <h2>{corrections.log}</h2>
  <p>
    {failure && online
      ? text.failure(failure)
      : log?.rounds.length === 0
        ? corrections.empty
        : corrections.tapToCorrect}
  </p>
  <ol>
    {#each log?.rounds ?? [] as round, at (round.number)}
      {const running = $derived(at === 0 && !round.settled && view.phase !== 'over')}
      <li>
        <button class="round" onclick={() => start(correctRound(scene, round))}>
          <b>{roundTitle(round, text)}</b>
          {#if round.settled}<span>{roundOutcome(round, view.switches, text)}</span>{/if}
          {#if !running}<small>{roundDetails(round, text)}</small>{/if}
        </button>
        {#if running}
          {#each correctable(round).reverse() as entry (entry.rev)}
            <button class="button" onclick={() => start(retype(scene, entry))}>{capital(text.entry(entry))}</button>
          {/each}
        {/if}
      </li>
    {/each}
    {#if log?.older}
      <li><button class="round" onclick={() => (pages += PAGES_AT_ONCE)}><b>{corrections.older}</b></button></li>
    {/if}
  </ol>
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    min-height: 0;
    padding: 0;
    overflow: hidden;
  }
  h2 {
    margin-inline: 0.8em;
    padding-bottom: 0;
  }
  p {
    padding: 0.1em 1em 0.8em;
    color: var(--muted);
    font-size: 0.9em;
  }
  ol {
    overflow-y: auto;
    overflow-wrap: anywhere;
  }
  li {
    display: grid;
    border-top: 1px solid var(--rule);
  }
  .round {
    display: grid;
    align-content: center;
    gap: 0.1em;
    min-height: var(--control);
    padding: 0.55em 0.9em;
    outline-offset: -3px;
    line-height: 1.3;
    text-align: start;
  }
  .round:hover {
    background: var(--raised);
  }
  b {
    color: var(--accent);
    font-size: 0.87em;
  }
  small {
    color: var(--muted);
    font-size: 0.87em;
  }
  .button {
    margin: 0 0.9em 4px;
    font-weight: 400;
    line-height: 1.2;
  }
  .button:last-child {
    margin-bottom: 0.8em;
  }
</style>
