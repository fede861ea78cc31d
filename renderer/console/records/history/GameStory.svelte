<script lang="ts">
  import type { Story } from '../../../../engine/records/story';
  import type { PastGame } from '../../../../protocol/records';
  import { roundDetails, roundOutcome, roundTitle } from '../../../../text/log';
  import { Fetched } from '../../../link/fetched.svelte';
  import type { Link } from '../../../link/link.svelte';
  import type { Scene } from '../../../link/scene';
  import { download, fileName } from '../../../ui/files';
  import PileChart from './PileChart.svelte';

  const { link, scene, game }: { link: Link; scene: Scene; game: PastGame } = $props();

  const fetched = new Fetched(
    () => link,
    'story',
    () => ({ table: game.table, game: game.game }),
  );

  function save({ commands }: Story): void {
    const name = fileName(scene.text.history.file(game.night, game.table, game.game), '.jsonl');
    const lines = commands.map((command) => `${JSON.stringify(command)}\n`);
    download(name, new Blob(lines, { type: 'application/jsonl' }));
  }
</script>

{#if fetched.failure}
  <p class="alarm" role="alert">{scene.text.failure(fetched.failure)}</p>
{:else if fetched.value}
  {const story = $derived(fetched.value)}
  {const text = $derived(scene.text.under(story))}
  <div class="story">
    {#if story.piles.some(({ deckels }) => deckels.length > 1)}
      <div>
        <h3>{text.history.piles}</h3>
        <PileChart piles={story.piles} most={story.switches.deckels} {text} />
      </div>{/if}
    <div>
      <h3>{text.history.log}</h3>
      <ol>
        {#each story.rounds as round (round.number)}
          <li>
            <b>{roundTitle(round, text)}</b>
            <p>{roundOutcome(round, story.switches, text)} <small>{roundDetails(round, text)}</small></p>
          </li>
        {:else}
          <li>{text.history.nothingEntered}</li>
        {/each}
      </ol>
    </div>
    {#if !scene.venue.kiosk.on}
      <p class="export screen-only">
        <button class="button" onclick={() => save(story)}>{text.history.export}</button>
        <small>{text.history.exportAbout}</small>
      </p>
    {/if}
  </div>
{/if}

<style>
  .story {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(32em, 100%), 1fr));
    gap: 0.5em 2.5em;
    margin-bottom: 0.6rem;
    padding: 0.8rem;
    border-radius: 0.4rem;
    background: var(--night);
    overflow-wrap: anywhere;
  }
  li,
  .export {
    display: flex;
    gap: 0.6em;
    padding: 0.2em 0;
  }
  b {
    flex: 0 0 6.5em;
    color: var(--muted);
  }
  small {
    display: block;
    color: var(--muted);
    font-size: 0.9em;
  }
  h3 {
    padding-bottom: 0.5em;
    font-size: 1em;
  }
  .export {
    grid-column: 1 / -1;
    flex-wrap: wrap;
    align-items: center;
  }
</style>
