<script lang="ts">
  import type { Depth } from '../../engine/types';
  import Bone from '../art/Bone.svelte';
  import Mats from '../art/Mats.svelte';
  import Phone from '../art/Phone.svelte';
  import Plug from '../art/Plug.svelte';
  import type { GameScene } from '../link/scene';
  import { stateOf } from '../ui/device';
  import Fit from '../ui/Fit.svelte';
  import { leastSize } from '../ui/least';

  interface Props {
    scene: GameScene;
    depth: Depth;
    unit: number;
    title: string;
    logo: string | null;
  }

  const { scene, depth, unit, title, logo }: Props = $props();

  const { view, text, device, venue, table } = $derived(scene);
  const phoneScores = $derived(venue.phoneTables.includes(table));
  const legsTaken = $derived(view.players.reduce((legs, player) => legs + player.legs, 0));
  const where = $derived.by(() => {
    if (view.phase === 'over') return [text.board.gameOver];
    if (view.phase === 'roll-off' && depth === 'dice') return [text.board.rollOff];
    const stage = text.story.stage(view.stage, view.switches.legs);
    // Whoever enters no dice may well have missed rounds, so their number is unknown.
    if (depth !== 'dice') return [stage];
    const limit = view.limit === null ? [] : [text.board.limit(view.limit)];
    return [stage, text.story.round(view.round), ...limit];
  });
</script>

<header class={{ crowded: device !== null || phoneScores }}>
  {#if logo}<img class="logo" src={logo} alt="" />{/if}
  <h1><Fit text={title} size={unit * 6} least={leastSize('text', unit)} /></h1>
  <p class="where">
    <span class="rules shortened">
      {device && stateOf(device) !== 'connected'
        ? text.dice.states[stateOf(device)]
        : (view.customs.name ?? text.story.rules)}
    </span><span>{['', ...where].join(' · ')}</span>
  </p>
  <p class="legs">
    {#if device}
      {const state = $derived(stateOf(device))}
      <span class="device" role="img" aria-label={text.dice.states[state]} title={text.dice.states[state]}>
        <Plug {state} />
      </span>
    {/if}
    {#if phoneScores}
      <span class="device" role="img" aria-label={text.board.phoneScores}>
        <span class="label phone">{text.board.phone}</span><Phone />
      </span>
    {/if}
    {#if view.phase !== 'over'}
      <span class="label" aria-hidden="true">{text.board.legsToTake}</span>
      <span role="img" aria-label={text.board.legsLeft(view.switches.legs - legsTaken)}>
        {#each { length: view.switches.legs }, at (at)}<Bone taken={at < legsTaken} />{/each}
      </span>
    {/if}
  </p>
  {#if depth !== 'legs'}
    <p class="bank">
      <span class="pile" data-pile="bank"><Mats count={view.bank} size={unit * 7} room={unit * 22} /></span>
      <span class="label">{text.board.bank}</span>
      <b data-testid="bank">{view.bank}</b>
    </p>
  {/if}
</header>

<style>
  header {
    display: grid;
    grid-template:
      'logo title legs bank' calc(var(--unit) * 6)
      'logo where legs bank' calc(var(--unit) * 4) / auto minmax(0, 1fr) auto auto;
    flex: none;
    height: calc(var(--unit) * 10);
    contain: size layout;
    align-items: center;
    line-height: 1;
  }
  .crowded,
  :global(.squat) header {
    grid-template-areas: 'logo title legs bank' 'logo where where bank';
  }
  :global(.board.narrow) header {
    grid-template:
      'logo title legs bank' calc(var(--unit) * 9)
      'where where where where' calc(var(--unit) * 4) / auto minmax(0, 1fr) auto auto;
    height: calc(var(--unit) * 13);
  }
  :global(.board.tall) header {
    grid-template:
      'logo title title' calc(var(--unit) * 7)
      'where where where' calc(var(--unit) * 4)
      'legs legs bank' calc(var(--unit) * 9) / auto minmax(0, 1fr) auto;
    height: calc(var(--unit) * 20);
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
    padding-left: calc(var(--unit) * 1.4);
    /* A bar in the venue's own colour. */
    border-left: calc(var(--unit) * 2) solid var(--fill);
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
    align-items: center;
    margin-left: calc(var(--unit) * 2);
    font-size: calc(var(--unit) * 6);
  }
  .legs span {
    display: flex;
    align-items: center;
  }
  .legs .label {
    width: min-content;
    margin-right: 0.3em;
    font-size: var(--least);
    text-align: end;
  }
  :global(.narrow) .legs .phone {
    display: none;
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
    gap: var(--unit);
    margin-left: calc(var(--unit) * 3);
  }
  .label {
    color: var(--muted);
    font-size: calc(var(--unit) * 3.4);
    font-weight: 700;
    text-transform: uppercase;
  }
  .pile {
    display: flex;
    width: calc(var(--unit) * 22);
  }
  /* No room for mats, but they still need a place to fly from. */
  :global(.narrow:not(.tall)) .pile {
    width: 0;
    visibility: hidden;
  }
  b {
    flex: none;
    width: 1em;
    font-size: calc(var(--unit) * 9);
    font-variant-numeric: tabular-nums;
    text-align: end;
  }
</style>
