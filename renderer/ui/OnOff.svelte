<script lang="ts">
  import type { Text } from '../../text';
  import Options from './Options.svelte';
  import Setting from './Setting.svelte';

  interface Props {
    label: string;
    about: string;
    text: Text;
    value: boolean;
    onpick: (value: boolean) => void;
  }

  const { label, about, text, value, onpick }: Props = $props();
</script>

<Setting {label} {about}>
  <Options
    {label}
    options={[
      [true, text.house.on],
      [false, text.house.off],
    ]}
    {value}
    {onpick}
  />
</Setting>
