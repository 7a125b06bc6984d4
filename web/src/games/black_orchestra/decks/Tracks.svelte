<!-- What Support, Dissent, the dice and the leaders mean. -->
<script lang="ts">
  import { useBoard } from '../context.svelte';
  import DieFace from '../DieFace.svelte';

  const board = useBoard();
  const { table } = board;
  const { say } = $derived(table);
  const view = $derived(table.view);
</script>

<div class="stack">
  <p><b>{say('ui-support')} {view.support}.</b> {say('ui-support-help', { floor: view.support_floor })}</p>
  <p><b>{say('ui-dissent')} {view.dissent}.</b> {say('ui-dissent-help')}</p>
  <p class="row">
    {#each ['1', '2', '3', 'target', 'target', 'eagle'] as face, index (index)}<DieFace
        {face}
        size="1.9rem"
      />{/each}
  </p>
  <p>{say('ui-dice-help', { dice: view.free_dice })}</p>
  <h3>{say('ui-leaders')}</h3>
  <ul class="plain">
    {#each Object.entries(view.leaders) as [leader, space] (leader)}
      <li>
        <b>{board.name(leader)}</b> ({board.name(space)}): {board.tell(table.reference.leaders[leader].rule)}
      </li>
    {/each}
  </ul>
  <p class="muted">{say('ui-lives-now', { lives: view.lives_saved })}</p>
</div>
