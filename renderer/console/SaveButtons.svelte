<script lang="ts">
  import type { ExportFormat } from '../../protocol/sheet';
  import type { Text } from '../../text';

  const { text, onsave }: { text: Text; onsave: (format: ExportFormat) => unknown } = $props();
</script>

<button class="button" onclick={() => onsave('xlsx')}>{text.league.saveXlsx}</button>
<button class="button" onclick={() => onsave('csv')}>{text.league.saveCsv}</button>
