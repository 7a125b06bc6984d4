<!-- A button for what can't be taken back. -->
<script lang="ts">
  import { t } from '../../text';
  import { Button } from '../../ui';

  interface Props {
    label: string;
    size?: 'small' | 'normal';
    onconfirm: () => unknown;
  }

  let { label, size, onconfirm }: Props = $props();
</script>

<Button
  {size}
  confirm={{ title: label, text: t('for-good'), action: t('go-ahead'), danger: true }}
  onclick={() => onconfirm()}
>
  {label}
</Button>
