<script>
  let key = $state('None');
  let rev = $state(0);
</script>

<svelte:window onkeydown={(event) => ([key, rev] = [event.key, rev + 1])} />

<main data-rev={rev}>{key} {rev}</main>
