<script lang="ts">
  const { title, why }: { title: string; why: string } = $props();
</script>

<h2>{title}</h2>
<p>{why}</p>

<style>
  p {
    margin: auto;
    color: var(--muted);
    font-size: calc(var(--unit) * 5);
    text-align: center;
  }
</style>
