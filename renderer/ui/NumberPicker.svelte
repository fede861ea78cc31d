<script lang="ts">
  import { range } from '../../engine/list';

  interface Props {
    label: string;
    from: number;
    to: number;
    value: number | null;
    /** If set, adds an option for null with this label. */
    none?: string;
    named?: (number: number) => string;
    onpick: (value: number) => void;
    onnone?: () => void;
  }

  const { label, from, to, value, none, named = String, onpick, onnone }: Props = $props();

  function onchange({ currentTarget: picked }: { currentTarget: HTMLSelectElement }): void {
    if (picked.value === '') onnone?.();
    else onpick(Number(picked.value));
  }
</script>

<select class="field" aria-label={label} value={String(value ?? '')} {onchange}>
  {#if none}<option value="">{none}</option>{/if}
  {#each range(from, to) as number (number)}<option value={String(number)}>{named(number)}</option>{/each}
</select>
