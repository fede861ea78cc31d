<script lang="ts" generics="Value">
  interface Props {
    label: string;
    options: readonly (readonly [value: Value, label: string])[];
    value: Value;
    onpick: (value: Value) => void;
  }

  const { label, options, value, onpick }: Props = $props();
</script>

<div role="group" aria-label={label}>
  {#each options as [option, text] (option)}
    <button class="button" type="button" aria-pressed={option === value} onclick={() => onpick(option)}>
      {text}
    </button>
  {/each}
</div>

<style>
  div {
    display: inline-flex;
    flex-wrap: wrap;
    border-radius: 0.45em;
    background: var(--raised);
  }
</style>
