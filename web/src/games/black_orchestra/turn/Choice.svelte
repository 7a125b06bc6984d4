<!-- Fills in one verb's fields, one after another, with the things themselves. The last pick plays the move. -->
<script lang="ts">
  import { Button, fieldOf, nameOf, offersOf, Split, valuesOf, type Move } from '../../../ui';
  import { useBoard } from '../context.svelte';
  import NameTag from '../NameTag.svelte';
  import { beforePlaying } from './actions';
  import Options from './Options.svelte';
  import Ordering from './Ordering.svelte';
  import Several from './Several.svelte';

  interface Props {
    verb: string;
    /** Fields that are decided already. */
    given?: Record<string, unknown>;
    /** In place of the verb's name. */
    label?: string;
    /** Says the verb, where it stands among others. */
    titled?: boolean;
    /** It is one option among others, so its button isn't stressed. */
    among?: boolean;
  }

  let { verb, given = {}, label, titled = false, among = false }: Props = $props();

  const board = useBoard();
  const { table } = board;
  const { say } = $derived(table);

  let picked = $state.raw<Record<string, unknown>>({});
  let shares = $state<number[]>([]);

  const title = $derived(label ?? nameOf(say, 'verb', verb));
  const chosen = $derived.by(() => {
    const all = { ...given, ...(offersOf(table.prompt, verb, { ...given, ...picked }).length ? picked : {}) };
    for (const name of Object.keys(offersOf(table.prompt, verb, all)[0]?.fields ?? {})) {
      const values = valuesOf(table.prompt, verb, name, all);
      if (values.length === 1 && fieldOf(table.prompt, verb, name, 'one_of', all)) all[name] = values[0];
    }
    return all;
  });
  const open = $derived(
    Object.entries(offersOf(table.prompt, verb, chosen)[0]?.fields ?? {}).filter(
      ([name]) => !(name in chosen),
    ),
  );
  const [name, field] = $derived(open[0] ?? []);
  const values = $derived(name ? valuesOf<string>(table.prompt, verb, name, chosen) : []);
  const things = $derived(
    Object.entries(chosen)
      .flatMap(([key, value]) => (key in given ? [] : [value].flat().map(String)))
      .filter((id) => board.kindOf(id) !== 'other'),
  );
  const confirm = $derived(beforePlaying(board, verb));
  const move: Move = $derived({ ...chosen, verb });

  $effect(() => {
    if (!name || open.length > 1 || field?.kind !== 'one_of' || board.kindOf(values[0]) !== 'space') return;
    board.aiming = { move, field: name };
    board.tab = 'map';
    return () => (board.aiming = null);
  });

  function pick(value: unknown) {
    if (!name) return;
    if (open.length > 1) picked = { ...picked, [name]: value };
    else table.play({ ...move, [name]: value });
  }
</script>

<div class="choice" role="group" aria-label={title} data-choice={verb}>
  {#if !field}
    <Button kind={among || verb === 'pass' || things.length ? 'normal' : 'primary'} wide {move} {confirm}>
      {title}
      {#each things as id, index (index)}<NameTag {id} full={things.length === 1} />{/each}
    </Button>
  {:else}
    {#if titled || things.length}
      <div class="row">
        <strong>{title}</strong>
        {#each things as id, index (index)}<NameTag {id} />{/each}
        {#if Object.keys(picked).length}
          <Button size="small" glyph="undo" label={say('ui-change')} onclick={() => (picked = {})} />
        {/if}
      </div>
    {/if}
    {#if field.kind === 'split'}
      <Split {field} name={(id) => board.name(String(id))} bind:value={shares}>
        {#snippet row(id)}<NameTag id={String(id)} full />{/snippet}
      </Split>
      <Button
        kind="primary"
        data-submit
        move={{ ...move, [name]: field.caps.map((_, index) => shares[index] ?? 0) }}
      >
        {title}
      </Button>
    {:else if field.kind === 'some_of' && verb === 'reorder'}
      <Ordering values={field.values.map(String)} {title} onpick={pick} />
    {:else if field.kind === 'some_of'}
      {#key name}<Several {field} {title} onpick={pick} />{/key}
    {:else}
      <Options {values} {verb} {confirm} onpick={pick} />
    {/if}
  {/if}
</div>

<style>
  .choice {
    display: grid;
    gap: 0.35rem;
  }
  .choice > :global([data-submit]) {
    position: sticky;
    bottom: 0;
  }
  .choice > :global([data-submit].off) {
    background: var(--raised);
    color: var(--text);
    opacity: 1;
  }
</style>
