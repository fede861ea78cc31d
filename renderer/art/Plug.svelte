<script lang="ts">
  const { state }: { state: 'connected' | 'paused' | 'away' } = $props();
</script>

<!-- A die on a cable. The cable is broken when disconnected, and the die shows two bars when paused. -->
<svg class="art {state}" viewBox="0 0 110 100" aria-hidden="true">
  <rect x="46" y="8" width="60" height="60" rx="12" />
  <path class="lead" d={state === 'away' ? 'M76 68V76M40 90H4M50 74 70 96M70 74 50 96' : 'M76 68V76Q76 90 60 90H4'} />
  {#if state === 'paused'}
    <path class="mark" d="M67 24V52M85 24V52" />
  {:else}
    <path class="mark" d="M62 24v0M76 38v0M90 52v0" />
  {/if}
</svg>

<style>
  svg {
    color: var(--best);
    fill: currentcolor;
    stroke-linecap: round;
  }
  .paused {
    color: var(--cream);
  }
  .away {
    color: var(--lowest);
  }
  .lead {
    fill: none;
    stroke: currentcolor;
    stroke-width: 7;
  }
  .mark {
    stroke: var(--night);
    stroke-width: 11;
  }
</style>
