<!-- The phrase that is being read. A screen reader has been told it already. -->
<script lang="ts">
  import { speech } from './speech.svelte';
</script>

{#if speech.caption}
  <p data-caption aria-hidden="true" lang={speech.caption.language} dir="auto">{speech.caption.text}</p>
{/if}

<style>
  p {
    overflow-wrap: anywhere;
  }
</style>
