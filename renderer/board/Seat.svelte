<script lang="ts">
  import type { Depth, GameEvent } from '../../engine/types';
  import type { Text } from '../../text';
  import Bone from '../art/Bone.svelte';
  import Fitted from '../ui/Fitted.svelte';
  import { emsWide } from '../ui/measure.svelte';
  import { badgesWidth, type Badge } from './badges';
  import Badges from './Badges.svelte';
  import { numberWidth, placed, tallySize, type Cells } from './cells';
  import type { Sizes } from './layout';
  import { nameRoom } from './name-room';
  import NightTally from './NightTally.svelte';
  import Pile from './Pile.svelte';
  import Recent from './Recent.svelte';
  import type { Row } from './row';
  import Throw from './Throw.svelte';
  import { keepUnchanged } from './unchanged';

  interface Props {
    row: Row;
    seat: number;
    depth: Depth;
    /** The number of legs that lose the game. */
    legs: number;
    sizes: Sizes;
    cells: Cells;
    text: Text;
    events: readonly GameEvent[];
  }

  const { row, seat, depth, legs, sizes, cells, text, events }: Props = $props();

  /** A name may be squeezed to this share of its width before the badges shrink further. */
  const SQUEEZED = 0.85;
  const BADGE_SCALES = [0.7, 0.56, 0.45];

  const sameBadges = keepUnchanged<readonly Badge[]>();
  const { name, status, deckels, inDanger } = $derived(row);
  const badges = $derived(sameBadges(row.badges));
  const { scale, leastText } = $derived(sizes);
  const needs = $derived(nameRoom(name, sizes));
  const padding = $derived(scale * 0.1);
  const shared = $derived((cells.who?.width ?? 0) - numberWidth(sizes) - padding);
  const badgeSize = $derived(
    BADGE_SCALES.map((share) => Math.min(share * scale, leastText * 3)).find(
      (size) => badgesWidth(badges, size, leastText) + needs.width * (needs.whole ? SQUEEZED : 1) <= shared,
    ) ?? leastText,
  );
  const nameWidth = $derived(shared - badgesWidth(badges, badgeSize, leastText));
  const statusWidth = $derived((cells.status?.width ?? 0) - padding * 2);
  const noteWidth = $derived(sizes.oneLine && status.note ? (emsWide(status.note) + 1.3) * sizes.note : 0);
</script>

<li
  class={['seat', status.mark, { oneLine: sizes.oneLine, out: row.out, past: status.past }]}
  aria-current={row.current}
  data-seat={seat}
  style:width="{sizes.width}px"
  style:height="{sizes.height}px"
  style:left="{((seat - 1) % sizes.columns) * (sizes.width + sizes.gap)}px"
  style:top="{sizes.headings + Math.floor((seat - 1) / sizes.columns) * (sizes.height + sizes.gap)}px"
>
  {#if cells.who}
    <span class="who" style:font-size="{badgeSize}px" {@attach placed(cells.who)}>
      <span class="plate" style:width="{numberWidth(sizes) + nameWidth + padding}px">
        <span class="number" style:width="{numberWidth(sizes)}px">{row.number}</span>
        <span class="name" title={name} style:width="{nameWidth}px">
          <Fitted text={name} room={nameWidth} size={sizes.name} least={needs.least} whole={needs.whole} />
        </span>
      </span>
      <Badges {badges} {text} />
    </span>
  {/if}
  {#if cells.dice}
    <span class="dice" style:font-size="{cells.dice.width / 3.3}px" {@attach placed(cells.dice)}>
      <Throw {status} {seat} {events} />
    </span>
  {/if}
  {#if cells.status}
    <span class="status" style:padding-inline="{padding}px" {@attach placed(cells.status)}>
      {#if status.label}
        <span class="label">
          <Fitted text={status.label} room={statusWidth - noteWidth} size={sizes.label} least={leastText} />
        </span>
      {/if}
      {#if status.note}<span class="note" style:font-size="{sizes.note}px">{status.note}</span>{/if}
    </span>
  {/if}
  {#if cells.tally && row.tally}
    <span class="tally" style:font-size="{tallySize(sizes, depth)}px" {@attach placed(cells.tally)}>
      <NightTally tally={row.tally} {text} oneLine={sizes.oneLine} />
    </span>
  {/if}
  {#if cells.recent}
    <span style:font-size="{sizes.note}px" {@attach placed(cells.recent)}><Recent recent={row.recent} {text} /></span>
  {/if}
  {#if cells.pile}
    <span class="pile" data-pile={seat} {@attach placed(cells.pile)}>
      <Pile {deckels} {inDanger} box={cells.pile} {sizes} {text} />
    </span>
  {/if}
  {#if cells.count}
    <span
      class={['count', { none: deckels === 0, inDanger: inDanger && cells.pile }]}
      data-pile={cells.pile ? undefined : seat}
      style:font-size="{sizes.count}px"
      {@attach placed(cells.count)}
    >
      {deckels}<span class="unseen"> {deckels === 1 ? text.words.deckel : text.words.deckels}</span>
    </span>
  {/if}
  {#if cells.held}
    <span
      class="held"
      style:font-size="{Math.min(cells.held.width / legs / 1.5, cells.held.height * 0.96)}px"
      {@attach placed(cells.held)}
    >
      {#each { length: legs }, at (at)}
        {#if at < row.legs}<span role="img" aria-label={text.board.holdsLeg}>
            <Bone />
          </span>{:else if row.legsKnown}<Bone taken />{/if}
      {/each}
    </span>
  {/if}
</li>

<style>
  .seat {
    position: absolute;
    contain: strict;
    background: #1b3327;
    font-weight: 700;
    line-height: 1;
    white-space: nowrap;
  }
  /* Each cell has a fixed box, so a change inside it lays out and paints nothing else. */
  .seat > span {
    position: absolute;
    display: flex;
    align-items: center;
    contain: size layout;
  }
  .out {
    background: #11241a;
    color: var(--muted);
  }
  .plate {
    display: flex;
    flex: none;
    align-items: center;
    height: 100%;
  }
  /* The rim shows the plate even when the venue's colour is as dark as the board. */
  [aria-current='true'] .plate {
    outline: calc(var(--unit) * 0.3) solid var(--accent);
    outline-offset: calc(var(--unit) * -0.3);
    background: var(--fill);
    color: var(--ink);
  }
  .number {
    flex: none;
    color: var(--muted);
    font-size: max(var(--scale) * 0.42, var(--least));
    text-align: center;
  }
  [aria-current='true'] .number {
    color: inherit;
  }
  .name,
  .label {
    display: flex;
    flex: none;
  }
  .seat:not(.oneLine) > .status,
  .seat:not(.oneLine) > .tally {
    flex-direction: column;
    align-items: flex-start;
    justify-content: center;
  }
  .oneLine .label {
    margin-right: var(--unit);
  }
  [aria-current='true'] .label {
    color: var(--accent);
  }
  .note,
  .past .label,
  .none {
    color: var(--muted);
  }
  .past .note {
    font-weight: 500;
  }
  .best .note {
    color: var(--best);
  }
  .lowest .status {
    background: #47190f;
  }
  .lowest .note,
  .inDanger {
    color: var(--lowest);
  }
  .best .note::before,
  .lowest .note::before {
    content: '';
    display: inline-block;
    margin-right: 0.25em;
    border: solid transparent;
    border-width: 0 0.35em 0.7em;
    border-bottom-color: currentcolor;
  }
  .lowest .note::before {
    border-width: 0.7em 0.35em 0;
    border-top-color: currentcolor;
  }
  .pile,
  .count {
    justify-content: flex-end;
  }
  .count {
    font-variant-numeric: tabular-nums;
  }
  .held {
    --muted: var(--line);
  }
</style>
