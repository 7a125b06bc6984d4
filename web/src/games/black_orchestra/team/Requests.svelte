<!-- What a bot partner is planning, and what it may be asked. -->
<script lang="ts">
  import { Button, can, valuesOf } from '../../../ui';
  import { useBoard } from '../context.svelte';
  import NameTag from '../NameTag.svelte';

  let { id: who }: { id: string } = $props();

  const board = useBoard();
  const { table } = board;
  const { say } = $derived(table);
  const wishes = $derived(valuesOf<string>(table.asides, 'request', 'wish', { who }));
  const asked = $derived(table.view.requests[who]);
  const plan = $derived(table.view.plans[who]);

  const ask = (wish: object) => table.playAside({ verb: 'request', who, ...wish });
</script>

{#if plan}<p class="prose"><i>{board.tell(plan)}</i></p>{/if}
{#if wishes.length}
  <div class="panel stack" role="group" aria-label={say('ui-ask', { name: board.name(who) })}>
    <h3>{say('ui-ask', { name: board.name(who) })}</h3>
    <div class="row">
      {#each wishes.filter((wish) => wish !== 'bring') as wish (wish)}
        <Button size="small" data-wish={wish} pressed={asked?.wish === wish} onclick={() => ask({ wish })}>
          {say(`wish-${wish}`)}
        </Button>
      {/each}
    </div>
    {#if wishes.includes('bring')}
      <div class="row" role="group" aria-label={say('ui-wish-bring')}>
        <span>{say('ui-wish-bring')}</span>
        {#each valuesOf<string>(table.asides, 'request', 'what', { who }) as what (what)}
          <Button size="small" pressed={asked?.what === what} onclick={() => ask({ wish: 'bring', what })}>
            <NameTag id={what} />
          </Button>
        {/each}
      </div>
    {/if}
    {#if can(table.asides, 'withdraw', { who })}
      <Button size="small" kind="quiet" onclick={() => table.playAside({ verb: 'withdraw', who })}>
        {say('verb-withdraw')}
      </Button>
    {/if}
  </div>
{/if}
