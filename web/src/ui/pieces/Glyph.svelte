<!-- The interface's own line signs, where an illustration would be too much. -->
<script module lang="ts">
  const PATHS = {
    back: 'M15 5l-7 7 7 7',
    next: 'M9 5l7 7-7 7',
    up: 'M5 15l7-7 7 7',
    down: 'M5 9l7 7 7-7',
    close: 'M6 6l12 12M18 6L6 18',
    plus: 'M12 5v14M5 12h14',
    minus: 'M5 12h14',
    check: 'M5 13l4.5 4.5L19 7',
    menu: 'M4 7h16M4 12h16M4 17h16',
    more: 'M5 11.5v1M12 11.5v1M19 11.5v1',
    send: 'M12 19V5M6 11l6-6 6 6',
    chat: 'M4 5h16v11H10l-4 4v-4H4z',
    undo: 'M8 5L4 9l4 4M4 9h10a5 5 0 0 1 0 10h-4',
    help: 'M8.5 9a3.5 3.5 0 1 1 5.2 3c-1.2.7-1.7 1.4-1.7 2.7M12 18.5v.2',
    eye: 'M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 9.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5',
    play: 'M8 5l11 7-11 7z',
    pause: 'M8 5v14M16 5v14',
    copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
    download: 'M12 4v11M7 11l5 5 5-5M5 20h14',
  };

  export type GlyphName = keyof typeof PATHS;
</script>

<script lang="ts">
  let { name }: { name: GlyphName } = $props();
</script>

<svg viewBox="0 0 24 24" aria-hidden="true"><path d={PATHS[name]} /></svg>

<style>
  svg {
    flex: none;
    width: 1.25em;
    height: 1.25em;
    fill: none;
    stroke: currentColor;
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 2.2;
    vertical-align: middle;
  }
</style>
