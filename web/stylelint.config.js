// Holds the styles to the oldest browsers, as package.json names them.

/** src/compat/ stands in for these. */
const REPLACED = [
  'at-rules.container',
  'properties.container',
  'properties.container-type',
  'properties.rotate',
  'properties.scale',
  'properties.translate',
  'selectors.has',
  'types.color.color-mix',
  'types.length.container_query_length_units',
  'types.length.viewport_percentage_units_dynamic',
];

/** The page works without these. */
const OPTIONAL = [
  'properties.-webkit-tap-highlight-color',
  'properties.-webkit-touch-callout',
  'properties.align-content.flex_context.start_end',
  'properties.caret-animation',
  'properties.field-sizing',
  'properties.forced-color-adjust',
  'properties.overscroll-behavior',
  'properties.resize',
  'properties.scrollbar-color',
  'properties.scrollbar-width',
  'properties.text-size-adjust',
  'properties.text-wrap',
  'selectors.-webkit-inner-spin-button',
];

export default {
  plugins: ['stylelint-browser-compat'],
  overrides: [{ files: ['**/*.svelte'], customSyntax: 'postcss-html' }],
  rules: {
    'plugin/browser-compat': [
      true,
      { allow: { features: [...REPLACED, ...OPTIONAL], prefix: true, partialImplementation: true } },
    ],
    // What the plug-in misses, and forms that src/compat/ can't replace.
    'unit-disallowed-list': ['lh', 'rlh', 'cqi', 'cqb', 'cqmin', 'cqmax'],
    'function-disallowed-list': [
      /^(ok)?l(ab|ch)$/,
      /^(a?(sin|cos|tan)|light-dark|linear|mod|round|pow|sqrt)$/,
    ],
    'declaration-property-value-disallowed-list': {
      '/^grid/': [/subgrid/],
      '/.*/': [/\(from /],
      // An endless animation keeps a waiting phone drawing.
      '/^animation/': [/infinite/],
      // These need a layout for every frame, which holds up a slow phone's next tap.
      '/^transition/': [/\b(width|height|top|right|bottom|left|inset|margin|padding|flex|font-size)\b/],
    },
    'container-name-pattern': '^board$',
  },
};
