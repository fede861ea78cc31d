<script lang="ts">
  import type { Switches } from '../../engine/types';
  import type { Text } from '../../text';
  import DiceRow from '../ui/DiceRow.svelte';
  import Shrink from '../ui/Shrink.svelte';
  import PouringCup from './PouringCup.svelte';

  const { title, game, text }: { title: string; game: { switches: Switches }; text: Text } = $props();
</script>

<section>
  <Shrink largest={6.5}>
    <h1>{title}</h1>
    <span><PouringCup pouring={false} /><DiceRow dice={[null, null, null]} /></span>
    <p>{text.walkUp.aim(game.switches.deckels)}</p>
  </Shrink>
</section>

<style>
  section {
    --gap: 1em;
    display: flex;
    flex: 1;
    font-weight: 700;
    text-align: center;
  }
  h1 {
    font-size: 1.8em;
  }
  span {
    display: flex;
    justify-content: center;
    gap: 0.2em;
    font-size: 3em;
  }
</style>
