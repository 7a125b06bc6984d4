<script lang="ts">
  import { t } from '../../../text';
  import { TextBox, useTable } from '../../../ui';
  import type { Connection } from '../../net/connection.svelte';

  let { connection }: { connection: Connection } = $props();

  const table = useTable();
  const silent = $derived(!!table.prompt?.silent);
</script>

<TextBox
  label={t('chat')}
  placeholder={t(silent ? 'error-silent' : 'chat.hint')}
  draft="shell:chat"
  max={1000}
  disabled={silent}
  onsend={(text) => connection.send({ type: 'chat', text })}
/>
