<!-- What ended a lost game, how long the conspiracy lasted, and how near it came. -->
<script lang="ts">
  import type { Orchestra } from '../context.svelte';
  import { lastTurns, reportsOf } from '../reports/grouping';

  let { table }: { table: Orchestra } = $props();

  const { view, say } = $derived(table);
  /** Running out of events has no cause but the clock. */
  const blow = $derived(
    view.ending === 'time' ? undefined : reportsOf(lastTurns(table.log, 1), [view.active]).at(-1),
  );
  const attempts = $derived(table.log.filter(({ key }) => key === 'plot-quiet' || key === 'plot-detected'));
  const near = $derived(
    attempts.findLast(({ args }) => args.targets > 0 && args.targets === args.needed - 1),
  );
  const name = (id: string) => say(`name-${id}`);
</script>

<dl>
  {#if blow}
    <dt class="eyebrow">{say('ui-loss-cause')}</dt>
    <dd data-cause>
      {[blow.cause, ...blow.effects.filter(({ key }) => key === 'arrested')]
        .map(({ key, args }) => say(key, args))
        .join(' ')}
      {#if blow.cause.key === 'event'}
        {const { history, language } = $derived(table.reference.events[blow.cause.args.event])}
        <i class="muted" lang={language}>{history}</i>
      {/if}
    </dd>
  {/if}
  <dt class="eyebrow">{say('ui-loss-course')}</dt>
  <dd>
    {say('ui-loss-lasted', { turns: view.turn.number, stage: view.stage })}
    {say('ui-loss-attempts', { count: attempts.length })}
    {#if near}{say('ui-loss-near', { who: name(near.args.who), card: name(near.args.card) })}{/if}
  </dd>
</dl>

<style>
  dl {
    margin: 0;
    padding-bottom: 0.6rem;
    border-block: 1px solid var(--line);
    font-size: 0.95rem;
    text-align: start;
  }
  dt {
    margin-top: 0.6rem;
  }
  dd {
    margin: 0;
  }
  i {
    display: block;
  }
</style>
