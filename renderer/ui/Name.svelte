<script lang="ts">
  import { leastSize } from './least';
  import { hasMoreLetters } from './abridge';
  import Fit from './Fit.svelte';

  /** `size` is in pixels. A short name stays whole and large; a long one shrinks, and is then shortened. */
  const { name, size, unit }: { name: string; size: number; unit: number } = $props();

  const SHORT = 12;

  const whole = $derived(!hasMoreLetters(name, SHORT));
</script>

<Fit text={name} {size} least={leastSize(whole ? 'name' : 'text', unit)} {whole} />
