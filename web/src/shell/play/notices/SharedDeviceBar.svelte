<!-- On a shared device: who holds it, and the way to the others. -->
<script lang="ts">
  import { t } from '../../../text';
  import { Button, SeatMark, useTable } from '../../../ui';
  import type { Visit } from '../../visit.svelte';

  /** In an `open` game there is nothing to hide, and the device passes by itself. */
  let { visit, open }: { visit: Visit; open: boolean } = $props();

  const table = useTable();
  let acted = false;

  // Only after a move of the holder's, or someone who picks it up for an optional move would lose it at once.
  $effect(() => {
    acted ||= !!table.prompt?.required || !table.prompt;
    const next = visit.next;
    if (!open || !next || table.busy || !acted) return;
    const timer = setTimeout(() => visit.passTo(next, true), table.still ? 0 : 700);
    return () => clearTimeout(timer);
  });
</script>

<div class="row" role="group" aria-label={t('on-this-device')}>
  {#each visit.people as person (person.token)}
    {const name = $derived(person.me?.name)}
    {const due = $derived(person === visit.next)}
    <Button
      size="small"
      kind={due ? 'primary' : 'quiet'}
      pressed={person === visit.holder}
      onclick={() => person === visit.holder || visit.passTo(person, open)}
    >
      {#if person.me?.seat != null}<SeatMark seat={person.me.seat} size="1.3em" />{/if}
      {due ? t('pass-to', { name }) : name}
    </Button>
  {/each}
</div>

<style>
  div {
    flex: none;
    gap: 0.3rem;
    padding: 0.3rem 0.75rem;
    border-bottom: 1px solid var(--line);
    background: #0b090970;
  }
</style>
