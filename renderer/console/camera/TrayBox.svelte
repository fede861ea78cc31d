<script lang="ts">
  import type { Sight, Tray } from '../../../protocol/camera';
  import { boxBetween, nudged, type Point } from './box';

  interface Props {
    label: string;
    /** The camera's picture, in its own pixels. */
    width: number;
    height: number;
    tray: Tray;
    sight: Sight | null;
    onbox: (tray: Tray) => void;
  }

  const { label, width, height, tray, sight, onbox }: Props = $props();

  let start: Point | null = null;
  let drawn = $state.raw<Tray | null>(null);

  const box = $derived(drawn ?? tray);
  const side = $derived(Math.max(tray.width * width, tray.height * height));

  function pointAt({ clientX, clientY, currentTarget }: PointerEvent & { currentTarget: Element }): Point {
    const area = currentTarget.getBoundingClientRect();
    return { x: (clientX - area.left) / area.width, y: (clientY - area.top) / area.height };
  }

  function finish(): void {
    if (drawn) onbox(drawn);
    [start, drawn] = [null, null];
  }
</script>

<button
  aria-label={label}
  onpointerdown={(event) => {
    event.currentTarget.setPointerCapture(event.pointerId);
    start = pointAt(event);
  }}
  onpointermove={(event) => start && (drawn = boxBetween(start, pointAt(event)))}
  onlostpointercapture={finish}
  onkeydown={(event) => {
    const next = nudged(box, event.key, event.shiftKey);
    if (next) event.preventDefault();
    drawn = next ?? drawn;
  }}
  onkeyup={finish}
>
  <svg viewBox="0 0 {width} {height}" aria-hidden="true">
    <rect class="tray" x={box.x * width} y={box.y * height} width={box.width * width} height={box.height * height} />
    {#each (!drawn && sight?.dice) || [] as die, at (at)}
      {const size = $derived(die.size * side)}
      <g
        class={{ unsure: !die.sure }}
        transform="translate({tray.x * width + die.x * side} {tray.y * height + die.y * side})"
      >
        <rect x={-size / 2} y={-size / 2} width={size} height={size} rx={size / 6} />
        <text x={size * 0.6} y={-size * 0.2} font-size={height / 14}>{die.face}{die.sure ? '' : '?'}</text>
      </g>
    {/each}
  </svg>
</button>

<style>
  button {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    padding: 0;
    border: 0;
    outline-offset: -4px;
    background: none;
    cursor: crosshair;
    touch-action: none;
  }
  svg {
    display: block;
    width: 100%;
    height: 100%;
    color: var(--best);
  }
  .tray {
    color: var(--accent);
  }
  .unsure {
    color: var(--lowest);
    stroke-dasharray: 6;
  }
  rect {
    fill: none;
    stroke: currentcolor;
    stroke-width: 3;
    vector-effect: non-scaling-stroke;
  }
  text {
    fill: currentcolor;
    font-weight: 600;
    paint-order: stroke;
    stroke: var(--night);
    stroke-dasharray: none;
    stroke-width: 0.2em;
  }
</style>
