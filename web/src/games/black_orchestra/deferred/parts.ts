// The parts that a table's first screen doesn't need.
export { default as Details } from '../Details.svelte';
export { default as Summary } from '../ending/Summary.svelte';
export { default as Roll } from '../plots/Roll.svelte';
export { default as Point } from '../team/Point.svelte';
export { default as ActionChoices } from '../turn/ActionChoices.svelte';
export { default as Interrogation } from '../turn/Interrogation.svelte';
export { default as Question } from '../turn/Question.svelte';
