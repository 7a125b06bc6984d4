<!-- A die that tumbles whenever `roll` changes. It shows pips, or whatever it is given. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { animate } from '../motion';

  interface Props {
    value?: number;
    /** With more than six, every face is a numeral. */
    sides?: number;
    /** Anything that differs for each throw. Given one, the die also tumbles as it appears. */
    roll?: unknown;
    colour?: string;
    ink?: string;
    size?: string;
    delay?: number;
    label?: string;
    children?: Snippet;
  }

  let { value, sides = 6, roll, colour, ink, size = '2.5rem', delay = 0, label, children }: Props = $props();

  const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
  const TUMBLE = [
    { translate: '-90% -120%', rotate: '-430deg', scale: 1.4, opacity: 0 },
    { translate: '-30% 0', rotate: '-190deg', scale: 1, opacity: 1, offset: 0.4 },
    { translate: '-12% -35%', rotate: '-80deg', scale: 1.12, offset: 0.62 },
    { translate: '0 0', rotate: '10deg', scale: 1, offset: 0.85 },
    { translate: '0 0', rotate: '0deg', scale: 1 },
  ];

  let die: HTMLElement;
  const thrown = $derived(roll);

  $effect(() => {
    if (thrown !== undefined)
      untrack(() => animate(die, TUMBLE, { duration: 750, delay, fill: 'backwards' }));
  });
</script>

<span
  bind:this={die}
  class="die figure"
  role="img"
  aria-label={label ?? String(value ?? '')}
  style:font-size={size}
  style:background-color={colour}
  style:color={ink}
>
  {#if children}
    <span class="sign">{@render children()}</span>
  {:else if value !== undefined && sides <= 6 && PIPS[value]}
    <svg viewBox="0 0 40 40">
      {#each PIPS[value] as pip (pip)}
        <circle cx={10.5 + (pip % 3) * 9.5} cy={10.5 + Math.floor(pip / 3) * 9.5} r="3.7" />
      {/each}
    </svg>
  {:else}
    <span class="sign">{value}</span>
  {/if}
</span>

<style>
  .die {
    display: inline-grid;
    flex: none;
    width: 1em;
    height: 1em;
    border-radius: 0.2em;
    background: linear-gradient(145deg, #ffffff38, #0000 45%, #00000024) #f3ecdc;
    box-shadow:
      inset 0 -0.06em 0.04em #0005,
      inset 0 0 0 1px #ffffff38,
      0 0.06em 0.12em #0009;
    color: var(--ink);
    place-items: center;
    vertical-align: middle;
  }
  svg {
    width: 100%;
    fill: currentColor;
  }
  .sign {
    display: grid;
    font-size: 0.56em;
    line-height: 1;
  }
</style>
