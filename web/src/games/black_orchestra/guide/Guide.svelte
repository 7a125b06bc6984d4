<!-- One lesson at a time, in a game started with "Learn by playing", or for a player who has asked for tips. -->
<script lang="ts">
  import { Button, Icon } from '../../../ui';
  import { useBoard } from '../context.svelte';
  import { LESSONS } from './lessons';

  const board = useBoard();
  const { table } = board;
  const learnt = table.draft<string[]>('lessons', []);

  const moment = $derived.by(() => {
    const { view, reference, prompt } = table;
    return (
      prompt?.required && board.active?.seat === table.seat && { view, reference, prompt, me: board.active }
    );
  });
  const left = $derived(LESSONS.filter(({ id }) => !learnt.value.includes(id)));
  const lesson = $derived(moment ? left.find(({ due, done }) => due(moment) && !done?.(moment)) : undefined);

  const learn = (lessons: { id: string }[]) =>
    (learnt.value = [...learnt.value, ...lessons.map(({ id }) => id)]);

  $effect(() => {
    const done = moment ? left.filter(({ done }) => done?.(moment)) : [];
    if (done.length) learn(done);
  });
  $effect(() => {
    board.pointer = lesson?.pointer ?? null;
    board.tip = !!lesson;
  });
</script>

<div role="status">
  {#if lesson}
    <div class="guide" data-lesson={lesson.id}>
      <Icon name="compass" size="1.4rem" />
      <p>{table.say(`ui-lesson-${lesson.id}`)}</p>
      <Button size="small" kind={lesson.done ? 'quiet' : 'primary'} onclick={() => learn([lesson])}>
        {table.say(lesson.done ? 'ui-skip' : 'ui-got-it')}
      </Button>
    </div>
  {/if}
</div>

<style>
  .guide {
    display: grid;
    align-items: center;
    gap: 0.4rem;
    margin-top: 0.3rem;
    padding: 0.35rem 0.35rem 0.35rem 0.5rem;
    border: 1px solid #8fe0ef;
    border-radius: 0.6rem;
    background: #10323c;
    font-size: 0.87rem;
    grid-template-columns: auto 1fr auto;
    line-height: 1.2;
  }
  @container board (max-width: 43.99rem) or (max-height: 23.99rem) {
    .guide {
      margin-block: 0.1rem 0.2rem;
      padding-block: 0.25rem;
      font-size: 0.82rem;
      grid-template-columns: 1fr auto;
      line-height: 1.15;
    }
    .guide > :global(:first-child) {
      display: none;
    }
  }
</style>
