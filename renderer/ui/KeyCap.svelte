<script lang="ts">
  const { key }: { key: string } = $props();
</script>

<kbd>{key === '-' ? '−' : key}</kbd>

<style>
  kbd {
    flex: none;
    min-width: 1.25em;
    padding: 0 0.25em;
    border-radius: 0.22em;
    box-shadow: inset 0 0 0 0.07em;
    font: inherit;
    font-weight: 700;
    line-height: 1.2;
    text-align: center;
    white-space: nowrap;
  }
</style>
