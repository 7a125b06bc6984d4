<!-- What the guessers want of the Master and of each other, and how close they are. -->
<script lang="ts">
  import { Icon, can, useTable } from '../../../ui';
  import type { Case, View } from '../types.gen';

  let { story }: { story: Case } = $props();

  const table = useTable<View>();
  const fresh = $derived(story.questions.every(({ verdict }) => !verdict || verdict === 'rephrase'));
  const counted = $derived(table.view.voters.filter((seat) => !story.abstainers.includes(seat)));
  const votes = $derived(story.ballots.filter(({ seat }) => counted.includes(seat)));
</script>

{#if story.missing}
  <p class="close" data-missing={story.missing}>
    <Icon name="key" />
    {table.say('close', { missing: story.missing })}
    {can(table.prompt, 'turn_card') ? table.say('or-turn') : ''}
  </p>
{/if}
{#if story.hint_wanted}<p><Icon name="light-bulb" /> {table.say('hint-is-wanted')}</p>{/if}
{#if fresh && story.knowers.length}
  <p><Icon name="eyeball" /> {table.say('knows', { seat: story.knowers })}</p>
{/if}
{#if votes.length}
  <p>
    <Icon name="flying-flag" />
    {table.say('voted', { ...votes[0] })}
    {table.say('votes', { count: votes.length, voters: counted.length })}
    {table.say('vote-help')}
  </p>
{/if}

<style>
  p {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    padding: 0.3rem 0.6rem;
    border: 1px solid;
    border-radius: 0.55rem;
    color: var(--warn);
    font-size: 0.9rem;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }
  .close {
    color: var(--gold);
  }
</style>
