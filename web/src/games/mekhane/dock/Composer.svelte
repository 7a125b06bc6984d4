<!-- Tells the chosen card, opening or death: typed, aloud, or from a suggested line. -->
<script lang="ts">
  import { ask, Button, can, TextBox } from '../../../ui';
  import { characterAt, portraitOf, useMekhane } from '../view';
  import { LONGEST, type Choice } from './choice.svelte';
  import Tile from './Tile.svelte';

  interface Suggestions {
    opening: string;
    tales: Record<string, [kind: string, cruel: string]>;
    death: string;
  }

  let { choice }: { choice: Choice } = $props();

  const table = useMekhane();
  const { card, position } = $derived(choice);
  const verb = $derived(choice.verb ?? 'tell');
  const name = $derived(position ? characterAt(table, position).name : '');
  const send = $derived(verb === 'kill' ? table.say('ui-kill', { name }) : table.say('verb-tell'));
  const move = $derived(choice.asked && choice.key);
  let failedFor = $state('');
  let asking: AbortController | undefined;

  $effect(() => {
    void move;
    return () => asking?.abort();
  });

  /** Asks first if the words were begun for another Character. */
  async function play(aloud: boolean): Promise<boolean> {
    if (choice.writtenForOther) {
      const names = { name, other: characterAt(table, choice.writtenForOther).name };
      const question = {
        title: table.say(`ui-changed.${verb}`, names),
        text: table.say('ui-changed.why', names),
        action: verb === 'kill' ? send : table.say('ui-changed.go', names),
        danger: verb === 'kill',
      };
      asking = new AbortController();
      if (!(await ask(question, asking.signal))) return false;
    }
    return choice.play(aloud);
  }

  /** Asking again swaps a kind line for a cruel one. */
  async function suggest() {
    const { key } = choice;
    const lines: Suggestions | null = await table
      .document(`suggestions-${position ?? 1}.json`)
      .then((reply) => reply.json())
      .catch(() => null);
    if (key !== choice.key) return;
    const fitting = card ? lines?.tales[card] : [verb === 'open' ? lines?.opening : lines?.death];
    const line = fitting?.find((other) => other !== choice.suggested) ?? fitting?.[0];
    failedFor = line ? '' : key;
    if (line) choice.suggest(line);
  }
</script>

<div class="composer">
  {#if card && position}
    {const cardName = $derived(table.reference.tales[card].name)}
    <div class="picked">
      <Tile
        src={table.picture(`tales-${card}`)}
        name={cardName}
        label={table.say('ui-change.card', { name: cardName })}
        removable
        onclick={choice.onlyCard ? undefined : () => choice.pickCard(card)}
      />
      <Tile
        src={portraitOf(table, position)}
        {name}
        label={table.say('ui-change.character', { name })}
        removable
        onclick={choice.positions.length > 1 ? () => choice.pickPosition(position) : undefined}
      />
    </div>
  {/if}
  <TextBox
    label={table.say(`ui-write.${verb}`, { name })}
    draft="text-{verb}"
    max={LONGEST[verb]}
    rows={2}
    {send}
    disabled={!choice.asked}
    onsend={() => play(false)}
  />
  <div class="ways">
    <Button size="small" icon="quill-ink" repeatable onclick={suggest}>
      {table.say(choice.suggested && card ? 'ui-suggest-other' : 'ui-suggest')}
    </Button>
    <Button
      kind={table.view.options.telling === 'spoken' ? 'primary' : 'normal'}
      size="small"
      icon="talk"
      disabled={!can(table.prompt, 'speak') || table.busy}
      data-verb="speak"
      data-meaning={choice.key}
      data-main={choice.asked || undefined}
      onclick={() => play(true)}
    >
      {table.say('verb-speak')}
    </Button>
  </div>
  {#if failedFor === choice.key}<small role="alert">{table.say('ui-no-suggestion')}</small>{/if}
</div>

<style>
  .composer {
    display: grid;
    gap: 0.3rem;
  }
  /* A victim's long name wraps, and leaves room to write. */
  .composer :global(textarea + button) {
    max-width: 7.5rem;
    padding: 0.2rem 0.75rem;
    overflow-wrap: anywhere;
    line-height: 1.1;
    white-space: normal;
  }
  .picked,
  .ways {
    --tile-height: 2.25rem;
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.3rem;
  }
  @container board (max-height: 26rem) {
    .composer :global(textarea) {
      max-height: 30cqh;
      padding-block: 0.3rem;
    }
  }
  @container board (min-width: 44rem) and (height > 26rem) {
    .picked {
      display: none;
    }
    .composer :global(textarea) {
      max-height: 6.6rem;
    }
  }
</style>
