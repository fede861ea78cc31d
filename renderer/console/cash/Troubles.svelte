<script lang="ts">
  import type { CashReport } from '../../../protocol/club';
  import type { Failure } from '../../../protocol/failure';
  import type { Text } from '../../../text';

  const { report, text }: { report: { value: CashReport | null; failure: Failure | null }; text: Text } = $props();
</script>

{#if report.failure}
  <p class="alarm" role="alert">{text.failure(report.failure)}</p>
{:else if report.value?.damaged}
  <p class="alarm">{text.cash.damaged(report.value.damaged)}</p>
{/if}
