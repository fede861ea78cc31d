<script lang="ts">
  import type { GameEvent } from '../../engine/types';
  import Cup from '../art/Cup.svelte';
  import Die from '../art/Die.svelte';
  import type { SeatStatus } from './seat';

  /** `events` are the last command's. This seat's trigger the dice animations once. */
  const { status, seat, events: all }: { status: SeatStatus; seat: number; events: readonly GameEvent[] } = $props();

  const events = $derived(all.filter((event) => 'seat' in event && event.seat === seat));
  const kept = $derived(status.dice.filter((die) => die.kept).length);
  const turned = $derived(events.find((event) => event.type === 'turned')?.sixes ?? 0);
  const drawn = $derived(events.some((event) => event.type === 'drawn'));
  const lifted = $derived(events.some((event) => event.type === 'lifted'));
</script>

<span class="throw">
  {#key (turned > 0 || drawn || lifted) && events[0]}
    {#each status.dice as die, at (at)}
      {const turning = $derived(die.kept && at >= kept - turned && at < kept)}
      <span class={['place', { kept: die.kept, turning, landing: drawn && die.face }]}>
        <Die face={die.face} red={die.red} past={status.past} />
        {#if turning}<span class="six" aria-hidden="true"><Die face={6} red={die.red} /></span>{/if}
      </span>
    {/each}
    {#if status.covered}<Cup />{:else if lifted}<span class="lifting"><Cup /></span>{/if}
  {/key}
</span>

<style>
  .throw {
    position: relative;
    display: flex;
    gap: 0.14em;
  }
  .place {
    position: relative;
    display: flex;
    justify-content: center;
    width: 1em;
    height: 1em;
  }
  .kept {
    border-bottom: 0.1em solid var(--accent);
  }
  .kept :global(.art) {
    font-size: 0.8em;
  }
  .six,
  .lifting {
    position: absolute;
    visibility: hidden;
  }
  .lifting {
    right: 0;
  }
  @media (prefers-reduced-motion: no-preference) {
    .landing {
      animation: land 0.25s ease-out;
    }
    .turning > :global(.art) {
      animation: turn-up 0.7s ease-out;
    }
    .six {
      animation: turn-down 0.45s ease-in;
    }
    .lifting {
      animation: lift 0.6s ease-in;
    }
  }
  @keyframes land {
    from {
      transform: rotate(-40deg) scale(0.7);
    }
  }
  @keyframes turn-up {
    0%,
    64% {
      transform: scaleY(0);
    }
  }
  @keyframes turn-down {
    0%,
    50% {
      visibility: visible;
      transform: none;
    }
    100% {
      visibility: visible;
      transform: scaleY(0);
    }
  }
  @keyframes lift {
    from {
      visibility: visible;
    }
    to {
      visibility: visible;
      opacity: 0;
      transform: translateY(-0.8em) rotate(25deg);
    }
  }
</style>
