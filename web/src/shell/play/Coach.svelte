<script lang="ts">
  import { t } from '../../text';
  import { Button, Icon, Sheet, useTable, type Move, type Prompt } from '../../ui';
  import { api, explain } from '../net/api';
  import type { Connection } from '../net/connection.svelte';
  import { fetched } from '../net/fetched.svelte';
  import type { CoachAdvice } from '../wire.gen';
  import { moveText } from './log/wording';
  import { onDestroy } from 'svelte';

  let { connection, prompt, onclose }: { connection: Connection; prompt: Prompt; onclose: () => void } =
    $props();

  const table = useTable();
  const id = $derived(prompt.id);
  const advice = fetched(() => {
    void id;
    return api<CoachAdvice>(`tables/${connection.table}/advice`, { method: 'POST', token: connection.token });
  });
  const counsel = $derived(advice.value?.prompt === id ? advice.value : undefined);

  // It goes with the prompt, and must not come back with the next.
  onDestroy(() => onclose());
</script>

<Sheet paper title={t('ask-coach')} {onclose}>
  <div class="counsel" role="status">
    <Icon name="owl" size="3.5rem" />
    <div class="stack">
      {#if counsel}
        <h3>{counsel.move ? moveText(counsel.move, prompt, table.say) : t('coach-waits')}</h3>
        {#if counsel.reason}<p class="prose">{table.say(counsel.reason.key, counsel.reason.args)}</p>{/if}
      {:else}
        <p class="prose">{advice.error ? explain(advice.error) : t('coach-thinks')}</p>
      {/if}
    </div>
  </div>
  {#snippet footer()}
    {#if counsel?.move}
      <Button kind="primary" move={counsel.move as Move} onclick={onclose}>{t('play-it')}</Button>
    {/if}
  {/snippet}
</Sheet>

<style>
  .counsel {
    display: flex;
    gap: 1rem;
  }
  .stack {
    gap: 0.4rem;
    min-width: 0;
  }
</style>
