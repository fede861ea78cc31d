<script lang="ts">
  import type { CameraSetup, CameraView, Tray } from '../../../protocol/camera';
  import { isFailure } from '../../../protocol/failure';
  import type { Text } from '../../../text';
  import Picture from '../../camera/Picture.svelte';
  import type { Link } from '../../link/link.svelte';
  import { WHOLE_PICTURE } from './box';
  import TrayBox from './TrayBox.svelte';
  import { verdictOf } from './verdict';

  interface Props {
    link: Link;
    text: Text;
    setup: CameraSetup;
    onbox: (tray: Tray) => void;
  }

  const { link, text, setup, onbox }: Props = $props();

  const LOOK_MS = 250;

  let view = $state.raw<CameraView | null>(null);

  const verdict = $derived(view && verdictOf(view, text));

  async function look(): Promise<void> {
    const found = await link.call('cameraView', {});
    if (!isFailure(found)) view = found;
  }

  // Polled, because any page at the PC may be the one that reads the camera.
  $effect(() => {
    const timer = setInterval(() => void look(), LOOK_MS);
    return () => clearInterval(timer);
  });
</script>

<p class="hint">{text.camera.drag}</p>
<Picture label={setup.label} part={WHOLE_PICTURE}>
  {#snippet children(width: number, height: number)}
    <TrayBox label={text.camera.box} {width} {height} tray={setup.tray} sight={view?.sight ?? null} {onbox} />
  {/snippet}
</Picture>
<p role="status" class={{ alarm: verdict?.refusal }}>{verdict?.text ?? ''}</p>

<style>
  .hint {
    padding-bottom: 0.8em;
    color: var(--muted);
  }
  [role='status'] {
    min-height: 3em;
    padding: 0.8em 0;
    font-weight: 600;
  }
</style>
