<!-- One tip at a time, when it first matters, and never again on this device. It has a row of its own, and covers nothing. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { Button, can, recall, remember, t, useTable } from '../../ui';
  import { api } from '../net/api';
  import { fetched } from '../net/fetched.svelte';
  import type { Tip, WordedTip } from '../wire.gen';

  let { game }: { game: string } = $props();

  const table = useTable();
  const key = untrack(() => `tips:${game}`);
  const all = fetched(() => api<WordedTip[]>(`games/${game}/tips?language=${table.language}`));
  let read = $state.raw(recall<string[]>(key, []));
  /** The tip on show, and what the reader was asked when it came. */
  let open = $state.raw<{ id: string; about?: string }>();

  const about = $derived(table.prompt?.required ? table.prompt.about : undefined);
  const tip = $derived(all.value?.find(({ due }) => due.id === open?.id));

  function isDue({ asked, offered, event }: Tip): boolean {
    const wanted = Object.entries(event ?? {});
    return (
      (!asked || asked === table.prompt?.about) &&
      (!offered || can(table.prompt, offered)) &&
      (!event ||
        table.log.some(({ key, args }) =>
          wanted.every(([name, value]) => (name === 'key' ? key : args[name]) === value),
        ))
    );
  }

  function close() {
    read = [...new Set([...recall<string[]>(key, []), ...read, open!.id])];
    remember(key, read);
    open = undefined;
  }

  // A tip goes by itself once the reader has done what it was about.
  $effect(() => {
    if (!open) {
      const next = all.value?.find(({ due }) => !read.includes(due.id) && isDue(due));
      if (next) open = { id: next.due.id, about };
    } else if (tip && (!isDue(tip.due) || (open.about && open.about !== about))) untrack(close);
    else if (about && !open.about) open = { ...open, about };
  });
</script>

<div aria-live="polite">
  {#if tip}
    <div class="tip" data-tip={tip.due.id}>
      <p>{tip.text}</p>
      <Button size="small" onclick={close}>{t('got-it')}</Button>
    </div>
  {/if}
</div>

<style>
  .tip {
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: center;
    gap: 0.5rem;
    padding: 0.25rem 0.5rem 0.25rem 0.75rem;
    background: #10323c;
    font-size: 0.85rem;
    line-height: 1.15;
  }
  @media (min-width: 62rem) {
    .tip {
      font-size: 1rem;
    }
  }
</style>
