<!-- A part that a table in play does not need, and that is downloaded when it is first shown. -->
<script lang="ts" generics="Props extends Record<string, unknown>">
  import { untrack, type Component } from 'svelte';
  import { t, withWords } from '../../text';
  import { Button } from '../../ui';
  import Notice from './Notice.svelte';

  let { load, props }: { load: () => Promise<{ default: Component<Props> }>; props: Props } = $props();

  const loading = untrack(() => withWords(load()));
</script>

{#await loading then { default: Part }}
  <Part {...props} />
{:catch}
  <Notice text={t('error-offline')}>
    <Button size="small" onclick={() => location.reload()}>{t('reload')}</Button>
  </Notice>
{/await}
