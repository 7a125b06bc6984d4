// What the oldest supported browsers lack. Newer ones download none of the larger parts.
import './methods';

const NEEDED = [
  'container-type: size',
  'selector(:has(a))',
  'color: color-mix(in srgb, red, blue)',
  'height: 1dvh',
  'translate: 0',
];

if (!NEEDED.every((feature) => CSS.supports(feature))) import('./styles');
if (!('inert' in HTMLElement.prototype)) import('./inert');
