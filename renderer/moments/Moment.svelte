<script lang="ts">
  import { SQUADRON } from '../../engine/hand';
  import Beer from '../art/Beer.svelte';
  import Bone from '../art/Bone.svelte';
  import Card from '../art/Card.svelte';
  import Gin from '../art/Gin.svelte';
  import DiceRow from '../ui/DiceRow.svelte';
  import type { Moment } from './moment';
  import Squadron from './Squadron.svelte';

  const { moment }: { moment: Moment } = $props();

  const { kind, lines } = $derived(moment);
</script>

<div class="moment {kind}" role="alert" data-moment={kind}>
  {#if kind === 'hum'}<Squadron />{/if}
  <div class="picture">
    {#if kind === 'hum'}<DiceRow dice={SQUADRON} />
    {:else if kind === 'gin'}<Gin />
    {:else if kind === 'warning'}<Card />
    {:else if kind === 'leg'}<Bone />
    {:else if kind === 'final'}<Bone /><Bone />
    {:else}<Beer /><Beer /><Beer />{/if}
  </div>
  <h2 class={{ long: lines[0].length > 28 }}>{lines[0]}</h2>
  <p>{lines[1]}</p>
</div>

<style>
  .moment {
    position: absolute;
    z-index: 2;
    inset: 0;
    display: grid;
    place-content: center;
    justify-items: center;
    gap: calc(var(--unit) * 2);
    padding: 0 calc(var(--unit) * 3);
    overflow: hidden;
    border-radius: calc(var(--unit) * 1.5);
    background: radial-gradient(70% 90% at 50% 35%, var(--glow, #23492f), #06100b);
    text-align: center;
    pointer-events: none;
  }
  .hum {
    --glow: #1c4468;
  }
  .gin {
    --glow: #14484f;
  }
  .beer,
  .warning {
    --glow: #553a08;
  }
  .final {
    --glow: #5e1a10;
  }
  .picture {
    display: flex;
    gap: 0.08em;
    font-size: calc(var(--unit) * 26);
    animation: land 0.45s cubic-bezier(0.2, 1.4, 0.5, 1);
  }
  .hum .picture {
    font-size: calc(var(--unit) * 14);
  }
  h2 {
    position: relative;
    font-size: calc(var(--unit) * 14);
    line-height: 1;
    overflow-wrap: anywhere;
  }
  .long {
    font-size: calc(var(--unit) * 8);
  }
  p {
    position: relative;
    color: var(--accent);
    font-size: calc(var(--unit) * 6);
    font-weight: 700;
    line-height: 1;
  }
  @keyframes land {
    from {
      transform: scale(0.3) rotate(-12deg);
    }
  }
  @media (prefers-reduced-motion: reduce) {
    .picture {
      animation: none;
    }
  }
</style>
