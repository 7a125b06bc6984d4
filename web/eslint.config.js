import js from '@eslint/js';
import compat from 'eslint-plugin-compat';
import svelte from 'eslint-plugin-svelte';
import globals from 'globals';
import ts from 'typescript-eslint';

const NEWER_METHODS = [
  'checkVisibility',
  'hidePopover',
  'requestSubmit',
  'roundRect',
  'showPicker',
  'showPopover',
  'startViewTransition',
  'throwIfAborted',
  'togglePopover',
];

export default ts.config(
  { ignores: ['**/*.gen.ts'] },
  js.configs.recommended,
  ts.configs.recommended,
  svelte.configs.recommended,
  svelte.configs.prettier,
  { languageOptions: { globals: globals.browser } },
  { files: ['**/*.svelte', '**/*.svelte.ts'], languageOptions: { parserOptions: { parser: ts.parser } } },
  { rules: { '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_' }] } },
  // The oldest browsers, as package.json names them. `lib` in tsconfig.json keeps out newer language features.
  {
    ...compat.configs['flat/recommended'],
    files: ['src/**'],
    settings: { polyfills: ['reportError', 'Notification'] },
  },
  {
    files: ['src/**'],
    rules: {
      'no-restricted-properties': [
        'error',
        { object: 'AbortSignal', message: 'The oldest browsers lack its timeout and any.' },
      ],
      'no-restricted-syntax': [
        'error',
        { selector: 'StaticBlock', message: 'Safari has these from 16.4.' },
        { selector: 'Literal[regex.pattern=/\\(\\?<[=!]/]', message: 'Safari has lookbehind from 16.4.' },
        {
          selector: 'SvelteStyleDirective[key.name.name=/^(translate|rotate|scale)$/]',
          message: 'Chromium before 104 lacks this property. Use style:transform.',
        },
        {
          // The plug-in above can't see methods of instances.
          selector: `CallExpression[optional=false][callee.property.name=/^(${NEWER_METHODS.join('|')})$/]`,
          message: 'The oldest browsers lack this method. Call it with ?.() and do without.',
        },
      ],
    },
  },
  {
    files: ['src/games/**', 'src/ui/**'],
    rules: {
      'no-restricted-imports': [
        'error',
        { patterns: [{ group: ['**/shell/*', '!**/shell/wire.gen'], message: 'Use the Table contract.' }] },
      ],
    },
  },
);
