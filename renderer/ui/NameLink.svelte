<script lang="ts">
  const { name, onclick }: { name: string; onclick: () => void } = $props();
</script>

<button type="button" {onclick}><bdi>{name}</bdi></button>

<style>
  button {
    min-width: 44px;
    min-height: 44px;
    margin-block: -0.3rem;
    color: inherit;
    font: inherit;
    text-align: inherit;
    text-decoration: underline;
  }
  @media print {
    button {
      min-height: 0;
      margin: 0;
      text-decoration: none;
    }
  }
</style>
