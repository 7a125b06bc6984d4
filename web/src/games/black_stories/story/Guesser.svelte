<script lang="ts">
  import { Button, TextBox, can, fieldOf, useTable } from '../../../ui';
  import type { Case, View } from '../types.gen';
  import Action from './Action.svelte';
  import { questionDraft } from './draft';

  let { story }: { story: Case } = $props();

  const table = useTable<View>();
  const room = $derived(fieldOf(table.prompt, 'ask', 'text', 'text'));
  /** Only the strict Master counts them. */
  const left = $derived.by(() => {
    const allowed = table.log.findLast(({ key }) => key === 'strict')?.args.questions;
    const asked = story.questions.filter(({ seat }) => seat === table.seat).length;
    return allowed ? table.say('questions-left', { count: Number(allowed) - asked }) : undefined;
  });
</script>

<div class={['dock', story.kind]}>
  <div class="row">
    <Button size="small" icon="light-bulb" move={{ verb: 'want_hint' }}>
      {table.say('short-want_hint')}
    </Button>
    {#if !story.ballots.length}<Action verb="know" />{/if}
    <Action verb="turn_card" kind={story.missing ? 'primary' : 'normal'} />
    <Action verb="give_up" />
    <Action verb="keep_trying" kind={can(table.prompt, 'abstain') ? 'primary' : 'normal'} />
  </div>
  <TextBox
    label={table.say('your-question')}
    placeholder={left}
    draft={questionDraft(table.view)}
    max={room?.max}
    disabled={!room || table.busy}
    onsend={(text) => table.play({ verb: 'ask', text })}
  />
</div>

<style>
  .dock {
    display: grid;
    gap: 0.35rem;
    padding: 0.4rem;
  }
  .row {
    gap: 0.25rem;
  }
  .row > :global(*) {
    flex: 1 1 auto;
    padding-inline: 0.35rem;
  }
  @container board (min-width: 34rem) and (max-height: 24rem) {
    .question {
      grid-template-columns: fit-content(60%) minmax(0, 1fr);
      align-items: center;
    }
  }
</style>
