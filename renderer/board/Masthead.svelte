<script lang="ts">
  import Bone from '../art/Bone.svelte';
  import Mats from '../art/Mats.svelte';
  import Plug from '../art/Plug.svelte';
  import type { GameScene } from '../link/scene';
  import { stateOf } from '../ui/device';
  import Fit from '../ui/Fit.svelte';
  import { leastSize } from '../ui/least';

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
  {#if logo}<img class="logo" src={logo} alt="" />{/if}
  <h1><Fit text={title} size={unit * 6} least={leastSize('text', unit)} /></h1>
  <p class="where">
    <span class="rules shortened">
      {scene.device && stateOf(scene.device) !== 'connected'
        ? text.dice.states[stateOf(scene.device)]
        : (view.customs.name ?? text.story.rules)}
    </span><span>{['', ...where].join(' · ')}</span>
  </p>
  <p class="legs">
    {#if scene.device}
      {const state = $derived(stateOf(scene.device))}
      <span class="device" role="img" aria-label={text.dice.states[state]} title={text.dice.states[state]}>
        <Plug {state} />
      </span>
    {/if}
    <span role="img" aria-label={text.board.legsLeft(view.switches.legs - legsTaken)}>
      {#each { length: view.switches.legs }, at (at)}<Bone taken={at < legsTaken} />{/each}
    </span>
  </p>
  <p class="bank">
    <span class="label">{text.board.bank}</span>
    <span class="pile" data-pile="bank" style:--mats={view.bank}><Mats count={view.bank} /></span>
    <b data-testid="bank">{view.bank}</b>
  </p>
</header>

<style>
  header {
    display: grid;
    grid-template:
      'logo title legs bank' calc(var(--unit) * 6)
      'logo where legs bank' calc(var(--unit) * 4) / auto minmax(0, 1fr) auto 27%;
    align-items: center;
    line-height: 1;
  }
  :global(.squat) header {
    grid-template-areas: 'logo title legs bank' 'logo where where bank';
  }
  :global(.narrow) header {
    grid-template:
      'logo title legs bank' calc(var(--unit) * 9)
      'where where where where' calc(var(--unit) * 4) / auto minmax(0, 1fr) auto 30%;
  }
  :global(.tall) header {
    grid-template:
      'logo title title' calc(var(--unit) * 7)
      'where where where' calc(var(--unit) * 4)
      'legs legs bank' calc(var(--unit) * 9) / auto minmax(0, 1fr) 62%;
  }
  img {
    grid-area: logo;
    max-width: calc(var(--wide) * 0.11);
    height: 90%;
    margin-right: calc(var(--unit) * 2);
    object-fit: contain;
  }
  h1 {
    display: flex;
    grid-area: title;
  }
  .where {
    display: flex;
    grid-area: where;
    padding-right: calc(var(--unit) * 2);
    color: var(--muted);
    font-size: calc(var(--unit) * 3.3);
    white-space: pre;
  }
  .rules {
    min-width: 0;
  }
  .legs {
    display: flex;
    grid-area: legs;
    margin: 0 calc(var(--unit) * 3);
    font-size: calc(var(--unit) * 6);
  }
  .legs span {
    display: flex;
  }
  .device {
    margin-right: 0.4em;
  }
  :global(.tall) .legs {
    margin: 0;
  }
  .bank {
    display: flex;
    grid-area: bank;
    justify-content: flex-end;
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
    flex: 0 1 calc(var(--unit) * (4 + 3.2 * var(--mats)));
    height: calc(var(--unit) * 7);
  }
  b {
    flex: none;
    min-width: 0.5em;
    font-size: calc(var(--unit) * 9);
    font-variant-numeric: tabular-nums;
    text-align: end;
  }
</style>
