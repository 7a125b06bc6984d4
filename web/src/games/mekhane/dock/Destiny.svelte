<!-- A Destiny card, beside the two Characters that it names. -->
<script lang="ts">
  import { characterAt, portraitOf, useMekhane } from '../view';

  let { destiny }: { destiny: [number, number] } = $props();

  const table = useMekhane();
</script>

<div class="destiny">
  <img src={table.picture(`destiny-${destiny[0]}-${destiny[1]}`)} alt="" />
  {#each destiny as position, rank (position)}
    {const dead = $derived(table.view.dead.includes(position))}
    <figure>
      <img class={{ dead }} src={portraitOf(table, position)} alt="" />
      <figcaption>
        <span class="eyebrow">{table.say(rank ? 'ui-second' : 'ui-first')}</span>
        <strong>{characterAt(table, position).name}</strong>
        {#if dead}† {table.say('dead')}{/if}
      </figcaption>
    </figure>
  {/each}
  <p>{table.say('ui-destiny-aim')}</p>
</div>

<style>
  .destiny {
    display: grid;
    grid-template-columns: repeat(3, min(5.5rem, 26vw));
    align-items: start;
    gap: 0.6rem;
  }
  img {
    width: 100%;
    aspect-ratio: 5 / 8;
    border-radius: 0.3rem;
  }
  .dead {
    filter: grayscale(1) brightness(0.7);
  }
  p {
    grid-column: 1 / -1;
  }
  p,
  figcaption {
    display: grid;
    font-size: 0.9rem;
    line-height: 1.15;
    text-align: center;
  }
</style>
