// The kit for a game's Stage.svelte. No phone downloads it.
export { default as Curtain } from './Curtain.svelte';
export { default as Fit } from './Fit.svelte';
export { Moment } from './moment.svelte';
export { default as Podium } from './Podium.svelte';
export { t } from './text';
