<script lang="ts">
  import Bone from '../art/Bone.svelte';
  import Mats from '../art/Mats.svelte';
  import type { GameScene } from '../keys/prompt';
  import Fit from '../ui/Fit.svelte';
  import { LEAST } from './layout';

  const { scene, unit, title, logo }: { scene: GameScene; unit: number; title: string; logo: string | null } = $props();

  const { view, text } = $derived(scene);
  const legsTaken = $derived(view.players.reduce((legs, player) => legs + player.legs, 0));
  const where = $derived.by(() => {
    if (view.phase === 'roll-off') return [text.board.rollOff];
    if (view.phase === 'over') return [text.board.gameOver];
    const limit = view.limit === null ? [] : [text.board.limit(view.limit)];
    return [text.story.stage(view.stage, view.switches.legs), text.story.round(view.round), ...limit];
  });
</script>

<header>
  {#if logo}<img src={logo} alt="" />{/if}
  <h1><Fit text={title} size={unit * 6} least={unit * LEAST.text} /></h1>
  <p class="where">{[view.customs.name ?? text.story.rules, ...where].join(' · ')}</p>
  <p class="legs" role="img" aria-label={text.board.legsLeft(view.switches.legs - legsTaken)}>
    {#each { length: view.switches.legs }, at (at)}<Bone taken={at < legsTaken} />{/each}
  </p>
  <p class="bank">
    <span class="label">{text.board.bank}</span>
    <span class="pile" data-pile="bank"><Mats count={view.bank} /></span>
    <b data-testid="bank">{view.bank}</b>
  </p>
</header>

<style>
  header {
    display: grid;
    grid-template:
      'logo title legs bank' calc(var(--unit) * 6)
      'logo where legs bank' calc(var(--unit) * 4) / auto minmax(0, 1fr) auto min(32%, calc(var(--unit) * 54));
    align-items: center;
    line-height: 1;
  }
  :global(.squat) header {
    grid-template-areas: 'logo title legs bank' 'logo where where bank';
  }
  :global(.narrow) header {
    grid-template:
      'logo title legs bank' calc(var(--unit) * 9)
      'where where where where' calc(var(--unit) * 4) / auto minmax(0, 1fr) auto 32%;
  }
  img {
    grid-area: logo;
    max-width: calc(var(--unit) * 20);
    height: calc(var(--unit) * 9);
    margin-right: calc(var(--unit) * 2);
    object-fit: contain;
  }
  h1 {
    display: flex;
    grid-area: title;
  }
  .where {
    grid-area: where;
    color: var(--muted);
    font-size: calc(var(--unit) * 3.4);
    overflow-x: clip;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .legs {
    display: flex;
    grid-area: legs;
    margin: 0 calc(var(--unit) * 3);
    font-size: calc(var(--unit) * 6);
  }
  .bank {
    display: flex;
    grid-area: bank;
    align-items: center;
    gap: calc(var(--unit) * 1.5);
  }
  .label {
    color: var(--muted);
    font-size: calc(var(--unit) * 3.4);
    font-weight: 700;
    text-transform: uppercase;
  }
  .pile {
    flex: 1;
    height: calc(var(--unit) * 7);
  }
  b {
    min-width: 1em;
    font-size: calc(var(--unit) * 9);
    font-variant-numeric: tabular-nums;
    text-align: end;
  }
</style>
