<!-- A game's music, sounds and narration, on a device that wants them. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { useTable } from '../../ui';
  import { perform, type Performance } from '../../ui/music/performance';
  import type { GameAudio } from '../../ui/music/score';
  import { replaceSounds } from '../../ui/sound';
  import { speech } from '../../ui/speech/speech.svelte';
  import { Narrator } from './narration';
  import type { Connection, Moment } from '../net/connection.svelte';
  import type { Line } from '../wire.gen';

  type Props = {
    audio: GameAudio;
    connection: Connection;
    shown: Moment;
    music: boolean;
    reading: boolean;
    revealing: boolean;
  };

  const props: Props = $props();
  const { audio, connection } = untrack(() => props);

  /** Milliseconds. */
  const BETWEEN_PLAYINGS = 25_000;
  const STILL_NEWS = 20_000;
  const UNDER_SPEECH = 0.35;

  const narrator = new Narrator(useTable(), audio);
  const playing = $derived(props.music && props.shown.update.status === 'playing');
  const reading = $derived(props.reading);
  let piece = $state.raw<Performance>();
  let heard: number | undefined;
  /** A game's last line names the winner, so it waits until the board has shown who that is. */
  let verdict: Line[] = [];

  $effect(() => {
    if (!playing) return;
    let pause: ReturnType<typeof setTimeout>;
    const begin = () => {
      piece = perform(audio.music, {
        patient: true,
        onend: () => (pause = setTimeout(begin, BETWEEN_PLAYINGS)),
      });
    };
    untrack(begin);
    return () => {
      clearTimeout(pause);
      piece?.stop();
    };
  });
  $effect(() => piece?.setVolume(speech.speaking ? UNDER_SPEECH : 1));

  // A page that opens on a fresh deal reads its riddle. One that is catching up does not read all that it missed.
  $effect(() => {
    const { log, live } = props.shown;
    const { revealing } = props;
    untrack(() => {
      const lines = log.filter(({ n, at }) => n > (heard ?? 0) && at > connection.now() - STILL_NEWS);
      const sounded = live && lines.find((line) => !line.private && Object.hasOwn(audio.sounds, line.key));
      if (sounded && heard !== undefined) perform(audio.sounds[sounded.key]);
      heard = log.at(-1)?.n ?? 0;
      lines.unshift(...verdict);
      verdict = revealing ? lines.splice(-1) : [];
      if (reading) narrator.hear(lines);
    });
  });
  $effect(() => (reading ? () => narrator.stop() : undefined));

  onDestroy(replaceSounds((name) => name in audio.sounds && !!perform(audio.sounds[name])));
</script>
