<script lang="ts">
  import type { Remark } from '../keys/remarks.svelte';

  const { remark }: { remark: Remark | null } = $props();
</script>

<p role="alert" class={{ alarm: remark?.refusal }}>{remark?.text ?? ''}</p>
