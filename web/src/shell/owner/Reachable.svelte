<!-- An address at which friends reach the server. -->
<script lang="ts">
  import CopyLink from '../parts/CopyLink.svelte';
  import QrCode from '../parts/QrCode.svelte';

  let { url, label, scannable }: { url: string; label: string; scannable: boolean } = $props();
</script>

<div class="paper row">
  <div class="link">
    <p class="eyebrow">{label}</p>
    <CopyLink {url} {label} />
  </div>
  {#if scannable}<div class="qr"><QrCode {url} /></div>{/if}
</div>

<style>
  .paper {
    justify-content: center;
    padding: 0.6rem 0.75rem;
  }
  .link {
    flex: 1 1 15rem;
  }
  .qr {
    width: 7.5rem;
  }
</style>
