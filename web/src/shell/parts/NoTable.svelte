<!-- Why there is no table to show: yet, or at all. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../../text';
  import { Button, Icon } from '../../ui';
  import { keep, kept } from '../device';
  import { explain, request } from '../net/api';
  import { go } from '../router.svelte';
  import { complain } from '../toast.svelte';
  import ConfirmButton from './ConfirmButton.svelte';

  let { error, code, children }: { error?: unknown; code: string; children?: Snippet } = $props();

  const cause = $derived((error as { code?: string } | undefined)?.code);

  async function remove() {
    await Promise.any(
      kept(code).tokens.map((token) => request(`tables/${code}`, { method: 'DELETE', token })),
    );
    keep(code, { tokens: [], screen: undefined });
    go('./');
  }
</script>

<main class={['stack', { waiting: !error }]}>
  <Icon name={error ? 'candle-skull' : 'candle-light'} size="4.5rem" />
  <h1>{error ? explain(error) : t('connecting')}</h1>
  <div class="row">
    <Button href="./" glyph="back">{t('home')}</Button>
    {#if cause === 'damaged'}
      <ConfirmButton
        label={t('delete-table')}
        onconfirm={() => remove().catch(({ errors }) => complain(errors[0]))}
      />
    {:else if error && !cause}
      <Button kind="primary" onclick={() => location.reload()}>{t('reload')}</Button>
    {/if}
    {@render children?.()}
  </div>
</main>

<style>
  main {
    align-items: center;
    gap: 1.25rem;
    max-width: 28rem;
    margin: auto;
    padding: 1.5rem;
    color: var(--accent);
    text-align: center;
  }
  h1 {
    color: var(--text);
    font-size: 1.35rem;
  }
  .row {
    justify-content: center;
  }
  .waiting {
    animation: appear 300ms 600ms backwards;
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
