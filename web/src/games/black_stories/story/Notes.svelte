<!-- The rest of the card's back, which the Master opens on purpose: insights to tick, hints to send, facts. -->
<script lang="ts">
  import { Button, Icon, SeatBadge, Sheet, TextBox, can, fieldOf, useTable, valuesOf } from '../../../ui';
  import type { Case, Story } from '../types.gen';

  let { story, card, onclose }: { story: Case; card: Story; onclose: () => void } = $props();

  const table = useTable();
  const lists = $derived(
    Object.entries({
      facts: card.facts,
      untrue: [...(card.false_assumptions ?? []), ...(card.dead_ends ?? [])],
      irrelevant: card.irrelevant,
    }),
  );
</script>

<Sheet title={table.say('notes')} {onclose}>
  <div class="stack">
    {#if card.insights?.length}<h3 class="eyebrow">{table.say('who-found')}</h3>{/if}
    {#each card.insights ?? [] as text, place (place)}
      {const insight = place + 1}
      <div class="panel entry" role="group" aria-label={text} data-insight={insight}>
        <p dir="auto" lang={table.lang(card, 'insights')}>{text}</p>
        <div class="row">
          {#if story.findings.some((finding) => finding.insight === insight)}
            <b><Icon name="key" /> {table.say('is-found')}</b>
            <Button size="small" kind="quiet" move={{ verb: 'untick', insight }}>
              {table.say('verb-untick')}
            </Button>
          {:else}
            {#each valuesOf<number | null>(table.prompt, 'tick', 'seat') as seat (seat)}
              <Button size="small" move={{ verb: 'tick', insight, seat }}>
                {#if seat === null}{table.say('field-seat.value', { value: null })}{:else}<SeatBadge
                    {seat}
                    bare
                  />{/if}
              </Button>
            {/each}
          {/if}
        </div>
      </div>
    {/each}

    <h3 class="eyebrow">{table.say('hints')}</h3>
    {#if table.prompt?.silent}<p class="muted">{table.say('no-words')}</p>{/if}
    {#each card.hints ?? [] as text, place (place)}
      {const sent = $derived(story.hints.some(({ number }) => number === place + 1))}
      <div class="hint">
        <p dir="auto" lang={table.lang(card, 'hints')}>{text}</p>
        <Button size="small" move={{ verb: 'hint', number: place + 1 }} onplayed={onclose}>
          {table.say(sent ? 'is-sent' : 'send-hint', { number: place + 1 })}
        </Button>
      </div>
    {/each}
    {#if can(table.prompt, 'tell')}
      <TextBox
        label={table.say('own-hint')}
        draft="hint-{story.serial}"
        max={fieldOf(table.prompt, 'tell', 'text', 'text')?.max}
        onsend={(text) => table.play({ verb: 'tell', text })}
      />
    {/if}
    {#if story.kind !== 'question' && card.pictograms?.length}
      <h3 class="eyebrow">{table.say('ideas')}</h3>
      <p class="row">
        {#each card.pictograms as name, place (place)}<Icon
            {name}
            size="3rem"
            label={card.captions?.[place] ?? name.replaceAll('-', ' ')}
          />{/each}
      </p>
    {/if}

    {#each lists as [name, lines] (name)}
      {#if lines?.length}
        <details>
          <summary>{table.say(`list-${name}`)}</summary>
          <ul lang={table.lang(card, name === 'untrue' ? 'dead_ends' : name)}>
            {#each lines as line, place (place)}<li dir="auto">{line}</li>{/each}
          </ul>
        </details>
      {/if}
    {/each}
  </div>
</Sheet>

<style>
  .entry {
    display: grid;
    gap: 0.4rem;
  }
  .hint {
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: center;
    gap: 0.6rem;
  }
  b {
    color: var(--gold);
  }
  summary {
    padding-block: 0.3rem;
  }
</style>
