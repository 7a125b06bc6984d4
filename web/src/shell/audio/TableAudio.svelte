<!-- Loads a game's audio, and asks for the tap that a browser wants before it makes a sound. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { useTable } from '../../ui';
  import type { GameAudio } from '../../ui/music/score';
  import { settings } from '../../ui/settings.svelte';
  import { holdAudio, unlockSound } from '../../ui/sound';
  import Caption from '../../ui/speech/Caption.svelte';
  import { speech } from '../../ui/speech/speech.svelte';
  import { listed, voiceFor } from '../../ui/speech/voices.svelte';
  import type { Connection, Moment } from '../net/connection.svelte';
  import { tap } from './permission.svelte';
  import Soundtrack from './Soundtrack.svelte';
  import TapForSound from './TapForSound.svelte';

  type Props = { connection: Connection; shown: Moment; music: boolean; narration: boolean; ended: boolean };

  let { connection, shown, music, narration, ended }: Props = $props();

  const AUDIO = import.meta.glob<GameAudio>('../../games/*/audio.ts', { import: 'default' });
  /** A browser that allows sound has begun by then. */
  const WAKES_WITHIN = 1000;

  const table = useTable();
  const game = $derived(shown.update.room.game);
  const loading = $derived(
    Promise.all([AUDIO[`../../games/${game.replaceAll('-', '_')}/audio.ts`]?.(), listed]),
  );
  const reading = $derived(narration && !!voiceFor(settings.language));
  const lobby = $derived(shown.update.status === 'lobby');
  let visible = $state(!document.hidden);
  let asleep = $state(false);

  $effect(() => {
    const timer = setTimeout(() => (asleep = 'AudioContext' in window), WAKES_WITHIN);
    const release = untrack(() => {
      unlockSound();
      return holdAudio(() => {
        clearTimeout(timer);
        asleep = false;
        release();
      }, true);
    });
    return () => {
      clearTimeout(timer);
      release();
    };
  });
  $effect(() => {
    tap.wanted = table.television && (asleep || speech.blocked);
    return () => (tap.wanted = false);
  });
</script>

<svelte:document onvisibilitychange={() => (visible = !document.hidden)} />

{#await loading then [audio]}
  {#if audio}
    {#key audio}<Soundtrack
        {audio}
        {connection}
        {shown}
        music={music && visible}
        reading={reading && visible}
        revealing={!!shown.update.result && !ended}
      />{/key}
  {/if}
{:catch}
  <!-- The game needs none of it. -->
{/await}

{#if table.television}
  {#if lobby}<TapForSound />{/if}
{:else if reading && !lobby}
  <div class="captions"><Caption /></div>
{/if}

<style>
  /* Its room is kept, so that no control moves when a caption comes. */
  .captions {
    display: grid;
    flex: none;
    height: 3.2rem;
    padding-inline: 0.75rem;
    overflow: hidden;
    background: #000c;
    font-size: 0.85rem;
    line-height: 1.15;
    place-content: center;
    text-align: center;
  }
  @media (max-height: 30rem) and (min-width: 34rem) {
    .captions {
      height: 2.1rem;
      margin-inline-start: var(--tap);
    }
  }
</style>
