<!-- It names the host, since whoever pinned the link may be a stranger. -->
<script lang="ts">
  import { Button } from '../../ui';
  import { t } from './text';

  let { link }: { link: string } = $props();

  const host = $derived(link.split(/[/?#]/)[2]);
</script>

<Button size="small" icon="headphones" href={link} target="_blank">{t('pinned-call.join', { host })}</Button>
