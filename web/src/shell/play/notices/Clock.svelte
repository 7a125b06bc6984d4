<!-- The time left. It is all that a waiting page draws, so it changes seldom, and lays out nothing else. -->
<script lang="ts">
  import { lengthText } from '../../time';
  import { LAST_SECONDS, roundedUp } from '../countdown';

  let { seconds }: { seconds: number } = $props();

  const most = $derived(roundedUp(seconds));
  const text = $derived(most > LAST_SECONDS ? `< ${lengthText(most)}` : lengthText(most));
</script>

<span class={['clock figure', { short: most <= 10 }]} data-widest={text.replace(/\d/g, '0')} role="timer">
  <span>{text}</span>
</span>

<style>
  .clock {
    position: relative;
    flex: none;
    padding: 0.2rem 0.5rem;
    border: 1px solid;
    border-radius: 1rem;
    white-space: nowrap;
  }
  .clock::before {
    visibility: hidden;
    content: attr(data-widest);
  }
  .clock > span {
    position: absolute;
    top: 0;
    left: 0;
    display: grid;
    width: 100%;
    height: 100%;
    contain: strict;
    place-content: center;
  }
  .short {
    background: var(--blood);
    color: #fff;
  }
</style>
