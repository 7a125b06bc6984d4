<!-- The part of the screen that scrolls, and that boards measure themselves against. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    hidden?: boolean;
    element?: HTMLElement;
    children: Snippet;
  }

  let { label, hidden, element = $bindable(), children }: Props = $props();
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
<section bind:this={element} aria-label={label} tabindex="0" {hidden}>
  <div class="column">{@render children()}</div>
</section>

<style>
  section {
    position: relative;
    flex: 1;
    min-height: 5rem;
    padding: 0.75rem;
    overflow: hidden auto;
    container: board / size;
    outline-color: var(--line-strong);
    outline-offset: -2px;
    scroll-padding-bottom: 6rem;
  }
  .column {
    display: flex;
    flex-direction: column;
    gap: 0.75rem;
    min-height: 100%;
  }
  @media (max-height: 30rem) and (min-width: 34rem) {
    section {
      padding-block: 0.4rem;
      scroll-padding-bottom: 4rem;
    }
  }
</style>
