/** `wanted`: the shared screen has something to play, and its browser wants a tap first. */
export const tap = $state({ wanted: false });
