<!-- The title bar of a table or a replay. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../../text';
  import mark from '../../ui/look/mark.svg';

  let { title, children }: { title: string; children?: Snippet } = $props();
</script>

<header>
  <a href="./"><img src={mark} alt={t('home')} /></a>
  <h1>{title}</h1>
  {@render children?.()}
</header>

<style>
  header {
    display: flex;
    flex: none;
    align-items: center;
    padding-inline: 0.15rem;
    background: #0b0909b8;
  }
  a {
    display: grid;
    flex: none;
    width: var(--tap);
    height: var(--tap);
    outline-offset: -2px;
    place-items: center;
  }
  img {
    width: 2rem;
  }
  h1 {
    flex: 1;
    overflow: hidden;
    font-size: 1.02rem;
    line-height: 1.5;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  header > :global(.button) {
    outline-offset: -2px;
  }
  /* A phone on its side has width to spare, and no height. */
  @media (max-height: 30rem) and (min-width: 34rem) {
    header {
      position: absolute;
      flex-direction: column;
      justify-content: flex-end;
      width: var(--tap);
      padding: 0;
      inset-block: 0;
    }
    a {
      margin-bottom: auto;
    }
    h1 {
      position: absolute;
      width: 1px;
      height: 1px;
      clip-path: inset(50%);
    }
  }
</style>
