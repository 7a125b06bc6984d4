<!-- Pantomime: the puppet on everyone's screen, or the Master in person. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { Tween } from 'svelte/motion';
  import { Button, Icon, can, ms, useTable } from '../../../ui';
  import { VERDICT_ICONS, type Verdict } from '../icons';
  import Pictograms from '../story/Pictograms.svelte';
  import type { Case, View } from '../types.gen';
  import Controls from './Controls.svelte';
  import { GESTURES, STILL } from './gestures';
  import { FACES, HEIGHT, POSES, WIDTH, checked, type Body } from './pose';
  import Puppet from './Puppet.svelte';
  import Strings from './Strings.svelte';

  let { story }: { story: Case } = $props();

  const BEAT = 230; // milliseconds
  const SEND_EVERY = 70;

  const table = useTable<View>();
  const stream = $derived(`puppet:${story.serial}`);
  const mine = $derived(table.prompt?.stream === stream);
  const marks = $derived(table.stream(stream).map((mark) => Object(mark)));
  const posed = $derived(marks.findLast((mark) => mark.pose));
  const cue = $derived(marks.findLast((mark) => Object.hasOwn(GESTURES, mark.gesture)));
  const cued = $derived(cue?.id);

  let unsent = $state.raw<Body>();
  let acting = $state.raw<{ verdict: Verdict }>();
  let beat = $state(0);

  const pose = $derived(unsent ?? checked(posed?.pose) ?? POSES.stand);
  const name = $derived(Object.hasOwn(POSES, posed?.name) ? posed.name : posed ? 'free' : 'stand');
  const mood = $derived(marks.findLast((mark) => FACES.includes(mark.face))?.face ?? 'calm');
  const gesture = $derived(acting && GESTURES[acting.verdict]);
  const target = $derived({ ...pose, ...STILL, ...gesture?.beats[table.still ? 0 : beat] });
  const drawn = Tween.of(() => target, {
    duration: () => ms(unsent ? 0 : name === 'free' && !acting ? 90 : BEAT),
  });

  function act(verdict: Verdict) {
    [acting, beat] = [{ verdict }, 0];
  }

  $effect(() => {
    if (!acting) return;
    const { length } = GESTURES[acting.verdict].beats;
    const timer = setInterval(() => ++beat >= length && (acting = undefined), BEAT);
    return () => clearInterval(timer);
  });

  // A latecomer gets the last gesture with the stream, and must not take it for a fresh answer.
  let listening = false;
  $effect(() => {
    const timer = setTimeout(() => (listening = true), 800);
    return () => clearTimeout(timer);
  });
  $effect(() => {
    if (cued && listening) untrack(() => act(cue.gesture));
  });

  table.onEvents((events) => {
    const answer = events.findLast(({ key }) => key === 'gestured' || key === 'answered');
    if (answer) act(answer.args.verdict);
  });

  function move(next: Body) {
    if (!unsent)
      setTimeout(() => {
        const rounded = JSON.stringify(unsent, (_, value) =>
          typeof value === 'number' ? Math.round(value) : value,
        );
        if (mine) table.write({ pose: JSON.parse(rounded) }, 'pose');
        unsent = undefined;
      }, SEND_EVERY);
    unsent = next;
  }
</script>

<div class="theatre">
  {#if story.in_person && !story.pictograms.length}
    <p class="person panel">
      <Icon name="drama-masks" size="4rem" />
      {table.say(mine ? 'act-yourself' : 'watch-master', { master: story.master })}
    </p>
  {:else}
    <div class="boards">
      <svg
        viewBox="0 0 {WIDTH} {HEIGHT}"
        role="img"
        aria-label={table.say('puppet', { pose: name, face: mood })}
        data-gesture={acting?.verdict}
      >
        <rect y="262" width={WIDTH} height="38" fill="#6b4a2e" />
        <path d="M0 274h400M0 288h400M90 262l-14 38M200 262v38M310 262l14 38" stroke="#00000030" />
        <ellipse cx={drawn.current.hip[0]} cy="283" rx="52" ry="7" fill="#00000055" />
        <Puppet pose={drawn.current} face={gesture?.face ?? mood} strings />
        {#each [0, 1] as side (side)}
          <g
            transform={side ? `translate(${WIDTH}) scale(-1 1)` : undefined}
            fill="#7d120e"
            stroke="#40080680"
            stroke-width="2"
          >
            <path d="M0 0h62C58 80 40 150 14 184c12 30 16 70 14 116H0z" />
            <path d="M42 0C40 80 28 140 10 182M20 0C20 80 14 140 5 182M10 190c6 40 6 70 4 110" fill="none" />
            <path d="M0 180l18 2" stroke="#d2a94f" stroke-linecap="round" stroke-width="5" />
            <path d="M0 0h200v8q-33 22-67 0-33 22-66 0-34 22-67 0z" fill="#8f1712" />
          </g>
        {/each}
        {#if acting}
          <g color="#17110f" transform="translate(312 62)">
            <circle r="26" fill="#fff" stroke="currentColor" stroke-width="1.5" />
            <Icon name={VERDICT_ICONS[acting.verdict]} x={-17} y={-17} size={34} />
          </g>
        {/if}
      </svg>
      {#if mine}<Strings {pose} onpose={move} />{/if}
    </div>
    {#if story.pictograms.length}<div class="props paper"><Pictograms names={story.pictograms} /></div>{/if}
    {#if mine}<Controls {pose} {mood} />{/if}
  {/if}
  {#if can(table.prompt, 'stage')}
    {const how = $derived(story.in_person ? 'puppet' : 'in_person')}
    <Button
      size="small"
      kind="quiet"
      icon={story.in_person ? 'puppet' : 'drama-masks'}
      move={{ verb: 'stage', how }}
    >
      {table.say(`switch-${how}`)}
    </Button>
  {/if}
</div>

<style>
  .theatre {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.35rem;
  }
  .boards {
    position: relative;
    overflow: hidden;
    width: min(100%, var(--stage), max(14rem, (100cqh - 13rem) * 4 / 3));
    margin-inline: auto;
    border-radius: 0.5rem;
    background: radial-gradient(60% 80% at 50% 55%, #f3e2b8, #b9985f 70%, #57391f);
    box-shadow: var(--shadow);
    -webkit-user-select: none;
    user-select: none;
  }
  svg {
    display: block;
  }
  .person {
    display: flex;
    align-items: center;
    gap: 0.75rem;
  }
  .props {
    --pictogram: min(17%, max(2.2rem, 8cqh));
    padding: 0.25rem;
  }
</style>
