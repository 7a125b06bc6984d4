<!-- One question in the record: as it was taken, who asked, and the answer. -->
<script lang="ts">
  import { Button, Icon, SeatMark, can, useTable } from '../../../ui';
  import type { Question, View } from '../types.gen';
  import { questionDraft } from './draft';
  import Stamp from './Stamp.svelte';

  interface Props {
    question: Question;
    /** Left out where only one person asks. */
    asker?: string;
    insight: boolean;
    /** Makes the answer a button, to dispute or change it. */
    onopen?: () => void;
  }

  let { question, asker, insight, onopen }: Props = $props();

  const table = useTable<View>();
  const { id, text, understood, verdict, was, disputed, withdrawn, unsure } = $derived(question);
  const notes = $derived([
    understood && table.say('typed-as', { text }),
    question.scripted && table.say('is-scripted'),
  ]);
  const marks = $derived([
    unsure && table.say('unsure'),
    question.foreign && table.say('foreign'),
    insight && table.say('key-insight'),
    was && table.say('is-corrected', { was }),
    disputed && table.say('is-disputed'),
    withdrawn && table.say('is-withdrawn'),
  ]);

  function reword() {
    table.draft(questionDraft(table.view), '').value ||= text;
  }
</script>

<li class={{ insight, void: disputed || withdrawn }} data-question={id}>
  {#if asker}<SeatMark seat={question.seat} size="1.2rem" />{/if}
  <div>
    <p class="text" dir="auto">{understood || text}</p>
    <small class="muted">
      {#if asker}<bdi>{asker}</bdi>{/if}
      {#each notes.filter(Boolean) as note (note)}<span>{note}</span>{/each}
      {#each marks.filter(Boolean) as mark (mark)}<b>{mark}</b>{/each}
    </small>
  </div>
  {#if insight}<Icon name="key" />{/if}
  {#if can(table.prompt, 'withdraw', { question: id })}
    <Button
      size="small"
      glyph="undo"
      label={table.say('verb-withdraw')}
      move={{ verb: 'withdraw', question: id }}
      onclick={reword}
    />
  {/if}
  {#if onopen}
    <button class="plain answer" type="button" aria-haspopup="dialog" onclick={onopen}>
      <Stamp {verdict} {unsure} />
    </button>
  {:else if !withdrawn}
    <Stamp {verdict} {unsure} />
  {/if}
</li>

<style>
  li {
    display: flex;
    min-height: 2.4rem;
    align-items: center;
    gap: 0.4rem;
    padding: 0 0.45rem;
    border: 1px solid var(--line);
    border-radius: 0.55rem;
    background: #0c0a0a8c;
  }
  div {
    min-width: 0;
    flex: 1;
    padding-block: 0.15rem;
    line-height: 1.15;
    overflow-wrap: anywhere;
  }
  small {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.6em;
  }
  bdi {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .answer {
    display: grid;
    min-width: var(--tap);
    min-height: 2.25rem;
    flex: none;
    place-items: center end;
  }
  .insight {
    border-color: var(--gold);
  }
  .insight > :global(svg:not(:first-child)),
  b {
    color: var(--gold);
  }
  .void .text {
    text-decoration: line-through;
  }
  /* On a phone's side, the seat's mark must do. */
  @container board (max-height: 24rem) {
    bdi {
      display: none;
    }
  }
</style>
