<script lang="ts">
  import type { Failure } from '../../electron/host/messages';
  import { readUpload } from './files';

  interface Props {
    label: string;
    accept: string;
    megabytes: number;
    /** Gets the file as base64. */
    onpick: (file: string, picked: File) => Promise<void>;
    onfail: (failure: Failure) => void;
  }

  const { label, accept, megabytes, onpick, onfail }: Props = $props();

  async function onchange({ currentTarget: input }: { currentTarget: HTMLInputElement }): Promise<void> {
    const [picked] = input.files ?? [];
    // Picking the same file again, once it is mended, must count as a change.
    input.value = '';
    if (!picked) return;
    if (picked.size > megabytes * 1e6) {
      onfail({ code: 'too-large', limit: `${megabytes} MB` });
      return;
    }
    await readUpload(picked).then(
      (file) => onpick(file, picked),
      (error: unknown) => {
        onfail({ code: 'bad-file', why: 'field', detail: String(error) });
      },
    );
  }
</script>

<label class="button">{label}<input class="unseen" type="file" {accept} {onchange} /></label>

<style>
  label {
    position: relative;
    cursor: pointer;
  }
  label:focus-within {
    outline: 3px solid var(--cream);
  }
</style>
