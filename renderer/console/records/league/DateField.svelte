<script lang="ts">
  const { label, value, onpick }: { label: string; value: string | null; onpick: (date: string | null) => void } =
    $props();
</script>

<label class="labelled">
  {label}
  <!-- Without these bounds, typing 26 gives the year 26, and the year accepts six digits. -->
  <input
    class="field"
    type="date"
    min="2000-01-01"
    max="9999-12-31"
    bind:value={() => value ?? '', (date) => onpick(date || null)}
  />
</label>
