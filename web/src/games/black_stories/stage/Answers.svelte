<!-- The newest answer or hint, large; under it the questions that wait, and what came just before. -->
<script lang="ts">
  import { Icon, SeatMark, useTable } from '../../../ui';
  import { Fit } from '../../../ui/stage';
  import { VERDICT_ICONS } from '../icons';
  import type { Case, Hint, Question, View } from '../types.gen';

  /** `brief` shows only the newest. */
  let { story, brief = false }: { story: Case; brief?: boolean } = $props();

  const EARLIER = 4;

  type Line = { key: string; at: number; question?: Question; hint?: Hint };

  const table = useTable<View>();
  const { say } = $derived(table);
  const standing = $derived(story.questions.filter(({ withdrawn }) => !withdrawn));
  const waiting = $derived(standing.filter(({ verdict }) => !verdict));
  const lines: Line[] = $derived.by(() => {
    // Answers come in any order, which only the log knows.
    const answered = (id: number) =>
      table.log.findLast(({ key, args }) => ['answered', 'gestured'].includes(key) && args.question === id)
        ?.n;
    const hinted = (text: string) =>
      table.log.findLast(({ key, args }) => key === 'hint' && args.text === text)?.n;
    const told = [
      ...standing
        .filter(({ verdict }) => verdict)
        .map((question) => ({ key: `${question.id}`, at: answered(question.id) ?? -1, question })),
      ...story.hints.map((hint, index) => ({ key: `h${index}`, at: hinted(hint.text) ?? -1, hint })),
    ]
      .reverse()
      .sort((one, other) => other.at - one.at);
    const next = waiting.slice(0, 1).map((question) => ({ key: `${question.id}`, at: 0, question }));
    return [...told.slice(0, 1), ...next, ...told.slice(1)];
  });
  const newest = $derived(lines[0]);
</script>

{#snippet stamp({ id, verdict, unsure, disputed }: Question)}
  <strong class={['stamp', verdict ?? 'waiting']}>
    <Icon name={verdict ? VERDICT_ICONS[verdict] : 'sands-of-time'} size="0.85em" />
    {say(unsure ? 'not-sure' : verdict ? `verdict-${verdict}` : 'unanswered')}
    {#if !verdict && waiting.length > 1}+{waiting.length - 1}{/if}
    {#if story.findings.some(({ question }) => question === id)}
      <Icon name="key" size="0.85em" label={say('key-insight')} />
    {/if}
    {#if disputed}({say('is-disputed')}){/if}
  </strong>
{/snippet}

{#if newest}
  <div class="answers">
    {#key `${newest.key} ${newest.question?.verdict}`}
      <div class={['newest', newest.hint ? 'paper' : 'panel']} data-newest>
        <Fit most={2.3}>
          {#if newest.question}
            {const { seat, understood, text } = $derived(newest.question)}
            <p dir="auto"><SeatMark {seat} size="1.1em" /> {understood || text}</p>
            {@render stamp(newest.question)}
          {:else if newest.hint}
            <p dir="auto" lang={table.lang(newest.hint, 'text')}>
              <Icon name="light-bulb" label={say('field-number')} />
              {newest.hint.text}
            </p>
          {/if}
        </Fit>
      </div>
    {/key}
    {#if !brief}
      <ol class="plain">
        {#each lines.slice(1, 1 + EARLIER) as { key, question, hint } (key)}
          <li class={hint ? 'paper' : 'panel'}>
            {#if hint}<Icon name="light-bulb" label={say('field-number')} />{/if}
            <p dir="auto" data-excerpt>{question ? question.understood || question.text : hint?.text}</p>
            {#if question}{@render stamp(question)}{/if}
          </li>
        {/each}
      </ol>
    {/if}
  </div>
{/if}

<style>
  .answers,
  ol {
    display: flex;
    flex-direction: column;
    gap: 0.4rem;
  }
  .answers {
    flex: 1 1 0;
    min-width: 0;
    min-height: 0;
  }
  .newest {
    display: flex;
    flex: 1;
    min-height: 0;
    padding: 0.6rem 1.25rem;
    line-height: 1.2;
    text-align: center;
  }
  .stamp {
    flex: none;
    color: var(--muted);
    font-family: var(--font-display);
    font-weight: 600;
  }
  .newest .stamp {
    display: inline-block;
    margin: 0.3em 0.15em 0.15em;
    padding: 0.05em 0.4em;
    border: 0.08em solid;
    border-radius: 0.2em;
    animation: stamp 450ms var(--ease);
    font-size: 1.3em;
    transform: rotate(-2deg);
  }
  .newest :is(.yes, .no) {
    font-size: 2.1em;
  }
  .newest .waiting {
    border-style: dashed;
    animation: none;
    font-size: 1em;
  }
  .yes {
    color: var(--good);
  }
  .no {
    color: var(--bad);
  }
  .false_assumption {
    color: var(--warn);
  }
  li {
    display: flex;
    align-items: center;
    gap: 0.75rem;
    min-height: 2.6rem;
    padding: 0.2rem 0.8rem;
    font-size: 1.2rem;
    line-height: 1.2;
  }
  li p {
    display: -webkit-box;
    flex: 1;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
  @keyframes stamp {
    from {
      opacity: 0;
      transform: rotate(-14deg) scale(2.2);
    }
  }
</style>
