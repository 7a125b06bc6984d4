<!-- One action, opened: what it does, and its choices or else why it can't be taken. -->
<script lang="ts">
  import { Button, Icon, t, valuesOf } from '../../../ui';
  import { useBoard } from '../context.svelte';
  import DieFace from '../DieFace.svelte';
  import { beforePlaying, offered, whyNot } from './actions';
  import Choices from './Choices.svelte';

  let { action }: { action: string } = $props();

  const FACES = { number: ['1', '2', '3'], target: ['target', 'target'], eagle: ['eagle'] };

  const board = useBoard();
  const { table } = board;
  const { say } = $derived(table);
  const verbs = $derived(offered(board, action));
  const help = $derived.by(() => {
    const { reference, view } = table;
    if (action === 'ability') return board.tell(reference.conspirators[view.active].rule);
    const space = reference.spaces[board.active?.space ?? ''];
    return action === 'deliver' && space?.space.delivery ? board.rule(space.rule) : say(`ui-help-${action}`);
  });
  const cautions = $derived(
    verbs.length ? verbs.flatMap((verb) => beforePlaying(board, verb)?.text ?? []) : whyNot(board, action),
  );
</script>

<div
  class="choices"
  role="group"
  aria-label={say(`ui-do-${action}`)}
  tabindex="-1"
  data-choices={action}
  {@attach (group) => group.focus({ preventScroll: true })}
>
  <div class="head">
    <p><strong>{say(`ui-do-${action}`)}.</strong> {help}</p>
    <Button size="small" glyph="close" label={t('close')} onclick={board.cancel} />
  </div>
  {#each cautions as caution (caution)}
    <p class="caution" role="alert"><Icon name="hazard-sign" /> {caution}</p>
  {/each}
  {#if action === 'conspire'}
    <dl>
      {#each Object.entries(FACES) as [kind, faces] (kind)}
        <dt>
          {#each faces as face, index (index)}<DieFace {face} size="1.4rem" />{/each}
        </dt>
        <dd>{say(`ui-conspire-${kind}`)}</dd>
      {/each}
    </dl>
    <div class="row">
      {#each valuesOf<number>(table.prompt, 'conspire', 'dice') as dice (dice)}
        <Button kind="primary" size="small" move={{ verb: 'conspire', dice }}>
          {say('ui-roll', { dice })}
        </Button>
      {/each}
    </div>
  {:else}
    <Choices {verbs} />
  {/if}
</div>

<style>
  .choices {
    display: grid;
    flex: 1 1 auto;
    align-content: start;
    gap: 0.4rem;
    min-height: 0;
    padding: 0.2rem;
    overflow-y: auto;
    font-size: 0.9rem;
  }
  .head {
    display: flex;
    align-items: flex-start;
    justify-content: space-between;
    gap: 0.5rem;
    line-height: 1.25;
  }
  dl {
    display: grid;
    align-items: center;
    gap: 0.2rem 0.5rem;
    margin: 0;
    font-size: 0.85rem;
    grid-template-columns: auto 1fr;
    line-height: 1.1;
  }
  dt {
    display: flex;
    justify-content: end;
    gap: 0.15rem;
  }
  dd {
    margin: 0;
  }
  .caution {
    color: var(--warn);
    font-weight: 600;
    line-height: 1.2;
  }
  .row > :global(*) {
    flex: 1;
    min-height: var(--tap);
  }
</style>
