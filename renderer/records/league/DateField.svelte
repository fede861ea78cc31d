<script lang="ts">
  /** An empty field is null. */
  const { label, value, onpick }: { label: string; value: string | null; onpick: (date: string | null) => void } =
    $props();
</script>

<label class="labelled">
  {label}
  <!-- Without a maximum, the year takes six digits. -->
  <input class="field" type="date" max="9999-12-31" bind:value={() => value ?? '', (date) => onpick(date || null)} />
</label>
