// The polyfill adds a style element unless it finds this, and the content security policy would refuse one.
document.head.appendChild(document.createElement('link')).id = 'inert-style';
// @ts-expect-error It has no types.
import('wicg-inert');

export {};
