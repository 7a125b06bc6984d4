<!-- What is known so far: questions and hints, the newest first. It scrolls in whatever room is left. -->
<script lang="ts">
  import { Button, Icon, Sheet, can, useTable } from '../../../ui';
  import type { Case, Question, View } from '../types.gen';
  import Action from './Action.svelte';
  import { isOwnCard } from './ownCard';
  import Asked from './Asked.svelte';
  import Requests from './Requests.svelte';
  import Stamp from './Stamp.svelte';
  import Verdicts from './Verdicts.svelte';

  let { story }: { story: Case } = $props();

  const FILTERED_FROM = 7;
  const table = useTable<View>();
  let onlyYes = $state(false);
  let opened = $state<number | null>(null);
  let record: HTMLElement;

  const isTrue = ({ verdict, withdrawn }: Question) => verdict === 'yes' && !withdrawn;
  const lines = $derived.by(() => {
    const questions = story.questions.filter((question) => !onlyYes || isTrue(question));
    return [
      ...questions.map((asked) => ({ key: `${asked.id}`, at: asked.id, asked, hint: null })),
      ...story.hints.map((hint, n) => ({
        key: `h${n}`,
        at: hint.after + 0.5,
        asked: null,
        hint,
      })),
    ]
      .reverse()
      .sort((a, b) => b.at - a.at);
  });
  const advice = $derived.by(() => {
    if (table.seat === story.master) return isOwnCard(story) ? 'read-own' : 'read-first';
    if (table.view.options.master === 'strict') return 'ask-strictly';
    return table.view.people.includes(story.master) ? 'ask-aloud' : 'ask-typed';
  });
  const refused = $derived(
    advice === 'ask-strictly' &&
      story.questions.findLast(({ seat }) => seat === table.seat)?.verdict === 'rephrase',
  );
  const question = $derived(story.questions.find(({ id }) => id === opened));
  // The log tells a team's members apart. A later story's question takes an earlier one's place.
  const askers = $derived(
    new Map(table.log.filter(({ key }) => key === 'asked').map(({ args, by }) => [args.question, by])),
  );

  function asker({ id, seat }: Question) {
    if (table.seats[seat].people.length > 1) return askers.get(id) ?? table.say.seat(seat);
    return table.seats.length > 1 ? table.say.seat(seat) : undefined;
  }

  const verbFor = ({ id }: Question) =>
    ['answer', 'amend', 'dispute'].find((verb) => can(table.prompt, verb, { question: id }));

  // Whoever has scrolled back is shown the answer to their own next question.
  table.onEvents((events) => {
    if (events.some(({ key, args }) => key === 'hint' || (key === 'asked' && args.seat === table.seat)))
      record.scrollTo({ top: 0 });
  });
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
<section
  class={['record', { open: !story.turned }]}
  aria-label={table.say('known')}
  tabindex="0"
  bind:this={record}
>
  {#if !story.turned}
    <Requests {story} />
    {#if ['stuck', 'redraw', 'own_card'].some((verb) => can(table.prompt, verb))}
      <div class="row"><Action verb="stuck" /><Action verb="redraw" /><Action verb="own_card" /></div>
    {/if}
  {/if}
  {#if story.questions.some(({ scripted }) => scripted)}
    <p class="muted note"><Icon name="drama-masks" /> {table.say('acting')}</p>
  {/if}
  {#if story.questions.length >= FILTERED_FROM}
    <header>
      <h3 class="eyebrow">{table.say('questions', { count: story.questions.length })}</h3>
      <Button size="small" kind="quiet" pressed={onlyYes} onclick={() => (onlyYes = !onlyYes)}>
        {table.say('only-yes')}
      </Button>
    </header>
  {/if}
  {#if (!story.questions.length || refused) && !story.turned}<p class="muted note">
      {table.say(advice)}
    </p>{/if}
  <ol class="plain" reversed>
    {#each lines as { key, asked, hint } (key)}
      {#if asked}
        <Asked
          question={asked}
          asker={asker(asked)}
          insight={story.findings.some((finding) => finding.question === asked.id)}
          onopen={verbFor(asked) ? () => (opened = asked.id) : undefined}
        />
      {:else if hint}
        <li class="hint paper">
          <Icon name="light-bulb" label={table.say('field-number')} />
          <span dir="auto" lang={table.lang(hint, 'text')}>{hint.text}</span>
        </li>
      {/if}
    {/each}
  </ol>
  {#if story.stuck}<p class="muted note">{table.say('stuck', { master: story.master })}</p>{/if}
</section>

{#if question}
  {const verb = $derived(verbFor(question))}
  <Sheet title={table.say(`verb-${verb ?? 'dispute'}`)} onclose={() => (opened = null)}>
    <div class="stack">
      <p class="prose">
        <span dir="auto">{question.understood || question.text}</span>
        <Stamp verdict={question.verdict} />
      </p>
      {#if verb === 'answer' || verb === 'amend'}
        <Verdicts {verb} question={question.id} onplayed={() => (opened = null)} />
      {:else}
        <p class="muted">{table.say('dispute-help')}</p>
        <Button
          kind="primary"
          move={{ verb: 'dispute', question: question.id }}
          onplayed={() => (opened = null)}
        >
          {table.say('verb-dispute')}
        </Button>
      {/if}
    </div>
  </Sheet>
{/if}

<style>
  .record,
  ol {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 0.25rem;
  }
  .open {
    position: relative;
    height: 0;
    min-height: 3rem;
    flex: 1 0 auto;
    grid-auto-rows: max-content;
    overflow-y: auto;
  }
  header,
  .hint,
  .note {
    display: flex;
    align-items: center;
    gap: 0.5rem;
  }
  header {
    justify-content: space-between;
  }
  .row {
    justify-content: center;
    gap: 0.35rem;
  }
  .hint {
    padding: 0.35rem 0.55rem;
    font: italic 1.1rem / 1.15 var(--font-prose);
    overflow-wrap: anywhere;
  }
  .note {
    padding: 0.15rem 0.4rem;
    font-size: 0.9rem;
    line-height: 1.2;
  }
  ol > :global(li) {
    animation: arrive 300ms var(--ease);
  }
  @keyframes arrive {
    from {
      translate: 0 -0.6rem;
    }
  }
</style>
