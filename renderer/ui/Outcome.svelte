<script lang="ts">
  import type { Remark } from '../link/form-calls.svelte';

  const { remark }: { remark: Remark | null } = $props();
</script>

<p role="alert" class={{ alarm: remark?.refusal }}>{remark?.text ?? ''}</p>
