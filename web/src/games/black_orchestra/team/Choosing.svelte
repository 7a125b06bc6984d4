<!-- Set-up: the nine conspirators, to choose from. -->
<script lang="ts">
  import { can } from '../../../ui';
  import { useBoard } from '../context.svelte';
  import Portrait from '../Portrait.svelte';
  import { tally } from '../record';

  const board = useBoard();
  const { table } = board;
  const { say } = $derived(table);
</script>

<p class="help muted">{say('ui-choosing-help')}</p>
<ul class="plain">
  {#each Object.entries(table.reference.conspirators) as [id, info] (id)}
    {const holder = $derived(board.member(id))}
    {const free = $derived(can(table.prompt, 'become', { who: id }))}
    {const { won, played } = $derived(tally(id))}
    <li>
      <button
        type="button"
        class={['plain paper', { taken: holder }]}
        aria-disabled={!free || table.busy || undefined}
        data-verb="become"
        data-who={id}
        onclick={() => free && table.play({ verb: 'become', who: id })}
      >
        <span class="photo"><Portrait {id} /></span>
        <span class="words">
          <strong>{info.full_name}</strong>
          {#if holder}<b class="holder"><bdi>{say.seat(holder.seat)}</bdi></b>{/if}
          <span class="eyebrow">{say(`group-${info.affiliation}`)} · {info.years}</span>
          <b>{board.tell(info.rule)}</b>
          <i class="history muted" lang={info.language}>{info.history}</i>
          {#if played && !holder}
            <small class="muted">{say('ui-record-line', { won, played })}</small>
          {/if}
        </span>
      </button>
    </li>
  {/each}
</ul>

<style>
  .help {
    margin-bottom: 0.5rem;
    font-size: 0.9rem;
  }
  ul {
    display: grid;
    gap: 0.5rem;
    grid-template-columns: repeat(auto-fit, minmax(min(17rem, 100%), 1fr));
  }
  button {
    position: relative;
    display: flex;
    align-items: flex-start;
    gap: 0.7rem;
    width: 100%;
    height: 100%;
    padding: 0.6rem;
    font-size: 0.9rem;
    line-height: 1.2;
    outline-color: #fff;
  }
  button:hover:not([aria-disabled]) {
    box-shadow: 0 0 0 3px var(--accent);
  }
  .taken {
    background: var(--paper-dark);
    cursor: default;
  }
  .photo {
    flex: none;
    width: 4rem;
    height: 4rem;
    border: 0.18rem solid #fffaf0;
    box-shadow: 0 1px 3px #0008;
    rotate: -2deg;
  }
  .words {
    display: grid;
    gap: 0.15rem;
  }
  strong {
    font: 600 1.05rem / 1.1 var(--font-display);
  }
  b {
    font-weight: 600;
  }
  .history {
    margin-top: 0.2rem;
    font-size: 0.8rem;
  }
  .holder {
    justify-self: start;
    padding: 0.1rem 0.4rem;
    background: var(--ink);
    color: var(--paper);
    overflow-wrap: anywhere;
  }
</style>
