<script lang="ts">
  import { encode } from 'uqr';
  import type { Text } from '../../text';

  const { address, text }: { address: string; text: Text } = $props();

  const { data, size } = $derived(encode(address, { border: 3, ecc: 'M' }));
  const squares = $derived(data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join(''));
</script>

<svg
  class="art"
  viewBox="0 0 {size} {size}"
  role="img"
  aria-label={text.sharing.codeOf(address)}
  shape-rendering="crispEdges"
>
  <rect width={size} height={size} fill="#fff" />
  <path d={squares} />
</svg>
