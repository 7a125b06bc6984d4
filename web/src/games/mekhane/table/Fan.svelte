<!-- Cards that lie on one another, spread so that each still shows. Whatever holds it names them. -->
<script lang="ts">
  import { useMekhane, type Played } from '../view';

  let { cards }: { cards: Played[] } = $props();

  const table = useMekhane();
</script>

<span class="fan">
  {#each cards as { card }, index (card)}
    <img
      src={table.picture(`tales-${card}`)}
      alt=""
      title={table.reference.tales[card].name}
      data-played={card}
      style:--lean={cards.length > 1 ? (2 * index) / (cards.length - 1) - 1 : 0}
    />
  {/each}
</span>

<style>
  .fan {
    display: grid;
    grid-template: 100% / 100%;
    height: 100%;
    justify-items: center;
  }
  img {
    grid-area: 1 / 1;
    width: var(--fan-width, auto);
    height: 100%;
    aspect-ratio: 5 / 8;
    border-radius: 0.2rem;
    box-shadow:
      0 0 0 1px #d9b05e66,
      0 2px 5px #000b;
    animation: land 700ms var(--ease);
    object-fit: cover;
    object-position: 50% 42%;
    rotate: calc(var(--lean) * var(--fan-turn, 11deg));
    transition:
      rotate 300ms,
      translate 300ms;
    translate: calc(var(--lean) * var(--fan-spread, 28%)) 0;
  }
  @keyframes land {
    0%,
    50% {
      opacity: 0;
      scale: 1.5;
    }
  }
</style>
