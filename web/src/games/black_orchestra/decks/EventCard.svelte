<!-- An event, set like a newspaper cutting. -->
<script lang="ts">
  import { Icon } from '../../../ui';
  import { useBoard } from '../context.svelte';

  /** `note` stands above the title, in place of the event's kind. */
  let { id, note }: { id: string; note?: string } = $props();

  const board = useBoard();
  const { say, reference } = $derived(board.table);
  const event = $derived(reference.events[id]);
</script>

<span class={['event paper', event.kind]} data-event={id}>
  <span class="eyebrow">
    {note ?? say('ui-stage', { stage: event.stage })}
    {#if event.kind === 'key' || event.kind === 'yellow'}· {say(`ui-event-${event.kind}`)}{/if}
    {#if !note && event.copies > 1}· ×{event.copies}{/if}
  </span>
  <strong>
    {#if event.kind === 'raid'}<Icon name={board.iconOf(id)} />{/if}
    {board.name(id)}
  </strong>
  <span class="rule">{board.rule(event.rule)}</span>
  <i class="history" lang={event.language}>{event.history}</i>
</span>

<style>
  .event {
    display: grid;
    gap: 0.15rem;
    padding: 0.45rem 0.65rem 0.5rem;
    border-left: 0.35rem solid #6f604d;
    border-radius: 0.25rem;
    font-size: 0.87rem;
    line-height: 1.2;
    text-align: start;
  }
  .yellow {
    border-color: #d9a521;
  }
  .key {
    border-color: #1c3d52;
  }
  .raid {
    border-color: var(--blood);
  }
  .raid strong {
    color: var(--blood);
  }
  .eyebrow {
    letter-spacing: 0.04em;
  }
  strong {
    font: 600 1.1rem / 1.1 var(--font-display);
  }
  .rule {
    font-weight: 600;
  }
  .history {
    color: var(--muted);
    font: italic 0.95rem / 1.08 var(--font-prose);
  }
</style>
