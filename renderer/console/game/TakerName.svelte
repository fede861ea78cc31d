<script lang="ts">
  import { nameOnButton } from '../../ui/name-on-button';

  const { name, table }: { name: string; table: readonly { readonly name: string }[] } = $props();

  let label = $state<HTMLElement>();
  let width = $state(0);

  const ems = $derived(label ? width / parseFloat(getComputedStyle(label).fontSize) : 0);
</script>

<bdi class="shortened" bind:this={label} bind:clientWidth={width}>{nameOnButton(name, table, ems)}</bdi>

<style>
  bdi {
    flex: 1;
    min-width: 0;
    text-align: center;
  }
</style>
