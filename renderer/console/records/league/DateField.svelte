<script lang="ts">
  /** An empty field is null. */
  const { label, value, onpick }: { label: string; value: string | null; onpick: (date: string | null) => void } =
    $props();
</script>

<label class="labelled">
  {label}
  <!-- Without these bounds, a year typed as 26 is the year 26, and a year takes six digits. -->
  <input
    class="field"
    type="date"
    min="2000-01-01"
    max="9999-12-31"
    bind:value={() => value ?? '', (date) => onpick(date || null)}
  />
</label>
