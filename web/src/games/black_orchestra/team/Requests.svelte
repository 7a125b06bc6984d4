<!-- What a bot partner is planning, and what it may be asked. -->
<script lang="ts">
  import { Button, can, valuesOf } from '../../../ui';
  import { useBoard, type Wish } from '../context.svelte';
  import NameTag from '../NameTag.svelte';
  import RequestList from './RequestList.svelte';

  let { id: who }: { id: string } = $props();

  const board = useBoard();
  const { table } = board;
  const { say } = $derived(table);
  const wishes = $derived(valuesOf<Wish['wish']>(table.asides, 'request', 'wish', { who }));
  const asked = $derived(board.requestsTo(who).find(({ by }) => by === board.mine[0]?.id));
  const plan = $derived(table.view.plans[who]);

  /** The button for one request. A person has one at a time, so a second asks before it replaces the first. */
  function button(request: Wish) {
    const pressed = asked?.wish === request.wish && (asked.what ?? undefined) === request.what;
    const replaced = !pressed && asked;
    return {
      pressed,
      confirm: replaced && {
        title: say('ui-replace'),
        text: say('ui-replace-sure', { old: board.wording(replaced), new: board.wording(request) }),
        danger: replaced.wish === 'free',
      },
      onclick: () => pressed || table.playAside({ verb: 'request', who, ...request }),
    };
  }
</script>

{#if plan}<p class="prose"><i>{board.tell(plan)}</i></p>{/if}
<RequestList {who} />
{#if wishes.length}
  <div class="panel stack" role="group" aria-label={say('ui-ask', { name: board.name(who) })}>
    <h3>{say('ui-ask', { name: board.name(who) })}</h3>
    <div class="row">
      {#each wishes.filter((wish) => wish !== 'bring') as wish (wish)}
        <Button size="small" data-wish={wish} {...button({ wish })}>
          {say(`wish-${wish}`)}
        </Button>
      {/each}
    </div>
    {#if wishes.includes('bring')}
      <div class="row" role="group" aria-label={say('ui-wish-bring')}>
        <span>{say('ui-wish-bring')}</span>
        {#each valuesOf<string>(table.asides, 'request', 'what', { who }) as what (what)}
          <Button size="small" {...button({ wish: 'bring', what })}>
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
