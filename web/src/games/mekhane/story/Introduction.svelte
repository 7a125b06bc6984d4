<!-- What the opening is told from: the Location, the Danger and the seven. -->
<script lang="ts">
  import Stage from '../table/Stage.svelte';
  import { characterAt, portraitOf, POSITIONS, useMekhane } from '../view';

  const table = useMekhane();
</script>

<div><Stage /></div>
<ol class="plain">
  {#each POSITIONS as position (position)}
    {const { name, trade, wish } = $derived(characterAt(table, position))}
    <li>
      <img src={portraitOf(table, position)} alt="" />
      <p>
        <span lang={table.lang(characterAt(table, position), 'name')}>
          <strong>{name}</strong>{trade && `, ${trade}`}
        </span>
        {#if wish}<small>{table.say('book-wish', { wish })}.</small>{/if}
      </p>
    </li>
  {/each}
</ol>

<style>
  div {
    --stage-width: clamp(4rem, 15cqh, 6rem);
    margin-block: 0.4rem;
  }
  li {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    padding-block: 0.2rem;
    font-size: 0.9rem;
    line-height: 1.15;
  }
  img {
    flex: none;
    height: 2.2rem;
    aspect-ratio: 5 / 6;
    border-radius: 0.25rem;
    object-fit: cover;
    object-position: 50% 35%;
  }
  small {
    display: block;
    font: 1rem / 1.1 var(--font-prose);
  }
  @container board (min-width: 44rem) and (height > 26rem) {
    div {
      display: none;
    }
  }
</style>
