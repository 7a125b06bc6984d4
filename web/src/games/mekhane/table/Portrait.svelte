<!-- A Character's card with its position, face down once dead. -->
<script lang="ts">
  import { Card } from '../../../ui';
  import { labelOf, portraitOf, useMekhane } from '../view';

  interface Props {
    position: number;
    lit?: boolean;
    selected?: boolean;
    onclick: () => void;
  }

  let { position, lit, selected, onclick }: Props = $props();

  const table = useMekhane();
</script>

<div data-position={position}>
  <Card
    src={portraitOf(table, position)}
    label={labelOf(table, position)}
    faceDown={table.view.dead.includes(position)}
    ratio="var(--portrait-ratio, 5 / 8)"
    width="100%"
    {lit}
    {selected}
    {onclick}
  >
    {#snippet back()}<img class="grave" src={table.picture('back-characters')} alt="" />{/snippet}
  </Card>
  <b class="figure" aria-hidden="true">{position}</b>
</div>

<style>
  div {
    position: relative;
    width: var(--portrait-width);
  }
  div :global(.face img) {
    object-position: 50% 32%;
  }
  .grave {
    position: absolute;
    width: 100%;
    height: 100%;
    filter: grayscale(0.75) brightness(0.75);
    object-fit: cover;
    object-position: 50% 32%;
  }
  b {
    position: absolute;
    top: -0.2rem;
    left: -0.15rem;
    display: grid;
    width: 1.35em;
    height: 1.35em;
    border: 1px solid var(--gold);
    border-radius: 50%;
    background: #17110f;
    color: #f1e9da;
    font-size: clamp(0.75rem, 1.5cqw, 0.9rem);
    line-height: 1;
    place-items: center;
    pointer-events: none;
  }
</style>
