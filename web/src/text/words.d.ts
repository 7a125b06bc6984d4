/** By language and by part, what downloads a catalogue. `web/words.ts` makes it. */
declare module 'virtual:words' {
  const loaders: Record<string, Record<string, () => Promise<{ default: string }>>>;
  export default loaders;
}
