<script lang="ts">
  import { AUS, JULIE, SQUADRON } from '../../../engine/hand';
  import Beer from '../../art/Beer.svelte';
  import Bone from '../../art/Bone.svelte';
  import Card from '../../art/Card.svelte';
  import Cup from '../../art/Cup.svelte';
  import Gin from '../../art/Gin.svelte';
  import Walker from '../../art/Walker.svelte';
  import DiceRow from '../../ui/DiceRow.svelte';
  import type { Moment } from './moment';

  const { moment }: { moment: Moment } = $props();

  const { kind, payment } = $derived(moment);
</script>

<div class="picture {kind}">
  {#if kind === 'hum'}<DiceRow dice={SQUADRON} />
  {:else if kind === 'aus'}<DiceRow dice={AUS} />
  {:else if kind === 'julie'}<DiceRow dice={JULIE} />
  {:else if kind === 'upset' && payment?.best}<DiceRow dice={payment.best} /><DiceRow dice={JULIE} />
  {:else if kind === 'play-off'}<Cup /><DiceRow dice={AUS} /><Cup />
  {:else if kind === 'gin'}<Gin />
  {:else if kind === 'warning'}<Card />
  {:else if kind === 'leg'}<Bone />
  {:else if kind === 'final'}<span class="crossed"><Bone /><Bone /></span>
  {:else if kind === 'mugs-away'}<Beer /><Cup />
  {:else if kind === 'beer'}<span class="walk"><Walker /></span><Beer /><Beer /><Beer />
  {:else}<span class="clink"><Beer /><Beer /></span>{/if}
</div>

<style>
  .picture {
    display: flex;
    align-self: center;
    align-items: flex-end;
    gap: 0.1em;
    font-size: calc(var(--unit) * 25);
  }
  .hum,
  .upset,
  .play-off {
    gap: 0.4em;
    font-size: calc(var(--unit) * 11);
  }
  :global(.board:not(.narrow)) .hum,
  :global(.board:not(.narrow)) .upset,
  :global(.board:not(.narrow)) .play-off {
    font-size: calc(var(--unit) * 14);
  }
  .aus,
  .julie,
  .beer {
    font-size: calc(var(--unit) * 20);
  }
  .crossed {
    display: grid;
    font-size: 1.15em;
  }
  .crossed > :global(*) {
    grid-area: 1 / 1;
    transform: rotate(-12deg);
  }
  .crossed > :global(:last-child) {
    transform: rotate(48deg);
  }
  .walk {
    margin-right: 0.3em;
    font-size: 1.4em;
  }
  .clink {
    display: flex;
  }
  .clink > :global(:first-child) {
    transform: scaleX(-1) rotate(-10deg);
  }
  .clink > :global(:last-child) {
    transform: rotate(-10deg);
  }
  @media (prefers-reduced-motion: no-preference) {
    .picture {
      animation: land 0.45s cubic-bezier(0.2, 1.4, 0.5, 1);
    }
    .walk {
      animation: walk 3s linear;
    }
    .walk > :global(*) {
      animation: stride 0.5s ease-in-out 6 alternate;
    }
  }
  @keyframes land {
    from {
      transform: scale(0.3) rotate(-12deg);
    }
  }
  @keyframes walk {
    from {
      transform: translateX(calc(var(--wide) * -0.3));
    }
  }
  @keyframes stride {
    to {
      transform: translateY(-4%) scaleX(0.82);
    }
  }
</style>
