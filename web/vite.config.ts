import { svelte } from '@sveltejs/vite-plugin-svelte';
import { runnerImport, type Plugin } from 'vite';
import { defineConfig } from 'vitest/config';
import manifest from './package.json' with { type: 'json' };
import { words } from './words.ts';

const { browserslist } = manifest;

/** Runs each `*.build.ts` here and now, so that the page gets its exports as data and none of its imports. */
const computed: Plugin = {
  name: 'computed',
  async load(id) {
    if (!id.endsWith('.build.ts')) return;
    const { module } = await runnerImport<object>(id);
    return Object.entries(module)
      .map(([name, value]) => `export const ${name} = ${JSON.stringify(value)};`)
      .join('\n');
  },
};

/** A stage imports its board, so that the parts which they share stay in the one file that a phone downloads. */
const wholeBoards: Plugin = {
  name: 'whole-boards',
  enforce: 'post',
  async transform(code, id) {
    if (/games\/\w+\/Stage\.svelte$/.test(id) && (await this.resolve('./Board.svelte', id)))
      return { code: `${code}\nimport './Board.svelte';`, map: null };
  },
};

export default defineConfig({
  // Relative, so that one build serves under any base path.
  base: './',
  plugins: [computed, words, svelte(), wholeBoards],
  build: {
    outDir: '../src/blacktable/server/client',
    emptyOutDir: true,
    // The content security policy allows no data: addresses.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    // All of the oldest browsers have ES2022, but for static blocks, which ESLint refuses.
    target: 'es2022',
    cssTarget: browserslist.map((oldest) => oldest.replace(' >= ', '').replace('_saf', '')),
  },
  // A busy machine may stall a test for longer than the usual five seconds.
  test: { include: ['src/**/*.test.ts'], testTimeout: 120_000, hookTimeout: 120_000 },
});
