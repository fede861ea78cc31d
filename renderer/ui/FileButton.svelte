<script lang="ts">
  import type { Failure } from '../../protocol/failure';

  interface Props {
    label: string;
    accept: string;
    megabytes: number;
    onpick: (file: File) => unknown;
    onfail: (failure: Failure) => void;
  }

  const { label, accept, megabytes, onpick, onfail }: Props = $props();

  async function onchange({ currentTarget: input }: { currentTarget: HTMLInputElement }): Promise<void> {
    const [picked] = input.files ?? [];
    // Reset, so that picking the same file again still fires a change event.
    input.value = '';
    if (!picked) return;
    if (picked.size > megabytes * 1e6) {
      onfail({ code: 'too-large', limit: `${megabytes} MB` });
      return;
    }
    try {
      await onpick(picked);
    } catch (error) {
      onfail({ code: 'bad-file', why: 'field', detail: String(error) });
    }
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
