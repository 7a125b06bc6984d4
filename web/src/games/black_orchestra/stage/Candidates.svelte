<!-- Set-up: the nine conspirators, and who has taken which. -->
<script lang="ts">
  import { SeatBadge } from '../../../ui';
  import { Fit } from '../../../ui/stage';
  import { useBoard } from '../context.svelte';
  import Portrait from '../Portrait.svelte';

  const board = useBoard();
  const { table } = board;
</script>

<ul class="plain">
  {#each Object.entries(table.reference.conspirators) as [id, info] (id)}
    {const holder = $derived(board.member(id))}
    <li class={holder ? 'panel' : 'paper'} data-who={id}>
      <span class="photo"><Portrait {id} /></span>
      <Fit most={1.2}>
        <h2>{info.full_name}</h2>
        {#if holder}
          <p class="holder"><SeatBadge seat={holder.seat} bare /></p>
        {:else}
          <p class="muted">{table.say(`group-${info.affiliation}`)}</p>
          <p>{board.tell(info.rule)}</p>
        {/if}
      </Fit>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template: repeat(3, minmax(0, 1fr)) / repeat(3, minmax(0, 1fr));
    gap: 0.75rem;
  }
  li {
    display: flex;
    gap: 1rem;
    padding: 0.6rem 1rem;
    line-height: 1.15;
  }
  .panel {
    border: 0.12rem solid var(--accent);
  }
  .photo {
    flex: none;
    align-self: center;
    width: 6rem;
    height: 6rem;
    border: 0.25rem solid #fffaf0;
    box-shadow: 0 1px 3px #0008;
    transform: rotate(-2deg);
  }
  h2 {
    font-size: 1.15em;
  }
  .holder {
    margin-top: 0.5rem;
    font-size: 1.2em;
  }
</style>
