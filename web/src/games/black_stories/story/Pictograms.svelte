<!-- What the machine shows in place of a drawing or a mime. -->
<script lang="ts">
  import { Icon, useTable } from '../../../ui';

  let { names }: { names: string[] } = $props();

  const table = useTable();
  const captions = $derived(
    new Map(table.log.filter(({ key }) => key === 'pictogram').map(({ args }) => [args.icon, args.name])),
  );
</script>

<div class="pictograms">
  {#each names as name, place (place)}
    <span><Icon {name} size="100%" label={captions.get(name) ?? name.replaceAll('-', ' ')} /></span>
  {/each}
</div>

<style>
  .pictograms {
    display: flex;
    width: 100%;
    flex-wrap: wrap;
    place-content: center;
    gap: 0.4rem;
  }
  span {
    display: grid;
    width: var(--pictogram);
    aspect-ratio: 1;
    animation: scribble 1.2s ease-out;
  }
  @keyframes scribble {
    from {
      clip-path: polygon(0 0, 0 0, 0 0);
    }
    to {
      clip-path: polygon(0 0, 200% 0, 0 200%);
    }
  }
</style>
