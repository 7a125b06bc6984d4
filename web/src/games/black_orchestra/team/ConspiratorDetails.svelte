<!-- One conspirator in full: who he was, his ability, what each level means, and what may be asked of a bot. -->
<script lang="ts">
  import { useBoard } from '../context.svelte';
  import DieFace from '../DieFace.svelte';
  import { MOTIVATIONS, SUSPICIONS } from '../pieces';
  import Portrait from '../Portrait.svelte';
  import Requests from './Requests.svelte';

  let { id }: { id: string } = $props();

  const board = useBoard();
  const { table } = board;
  const { say, reference } = $derived(table);
  const info = $derived(reference.conspirators[id]);
  const member = $derived(board.member(id));
</script>

<div class="stack">
  <div class="head">
    <span class="photo"><Portrait {id} /></span>
    <div>
      <p class="eyebrow">{say(`group-${info.affiliation}`)} · {info.years}</p>
      <p lang={info.language}>{info.history}</p>
    </div>
  </div>
  <Requests {id} />
  <p class="panel">
    <strong>{say('ui-do-ability')}:</strong>
    {board.tell(info.rule)}
    {#if member && !member.able}<i class="muted">({say('ui-ability-off')})</i>{/if}
  </p>
  <h3>{say('ui-motivation')}</h3>
  <dl>
    {#each { length: MOTIVATIONS }, level}
      <div aria-current={level === member?.motivation || undefined}>
        <dt>{say(`motivation-${level}`)}</dt>
        <dd>
          {say(`ui-motivation-${level}`)}
          {#if reference.resists[level].length}
            <span class="resists muted">
              {say('ui-resists')}
              {#each reference.resists[level] as face (face)}<DieFace {face} size="1.4rem" />{/each}
            </span>
          {/if}
        </dd>
      </div>
    {/each}
  </dl>
  <h3>{say('ui-suspicion')}</h3>
  <dl>
    {#each { length: SUSPICIONS }, level}
      <div aria-current={level === member?.suspicion || undefined}>
        <dt>{say(`suspicion-${level}`)}</dt>
        <dd>
          {say('ui-detected-by', { eagles: reference.eagle_limits[level] })}
          {#if level === SUSPICIONS - 1}{say('ui-extreme')}{/if}
        </dd>
      </div>
    {/each}
  </dl>
</div>

<style>
  .head {
    display: flex;
    gap: 0.75rem;
  }
  .photo {
    flex: none;
    width: 5rem;
    height: 5rem;
    border: 0.2rem solid var(--paper);
    rotate: -2deg;
  }
  dl {
    margin: -0.4rem 0 0;
    font-size: 0.9rem;
  }
  dl div {
    display: grid;
    padding: 0.25rem 0.5rem;
    border-radius: 0.4rem;
    grid-template-columns: 6.5rem 1fr;
  }
  [aria-current] {
    background: #ffffff14;
    outline: 1px solid var(--accent);
  }
  dt {
    font-weight: 700;
  }
  dd {
    margin: 0;
  }
  .resists {
    display: flex;
    flex-wrap: wrap;
    gap: 0.2rem;
  }
</style>
