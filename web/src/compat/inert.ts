// The polyfill adds a style element to each tree in which it finds none by this name, and the content security
// policy refuses it. Each fragment that Svelte builds in is such a tree.
const mark = document.head.appendChild(document.createElement('link'));
mark.id = 'inert-style';

const { querySelector } = DocumentFragment.prototype;
DocumentFragment.prototype.querySelector = function (selector: string) {
  return selector.includes(`#${mark.id}`) ? mark : querySelector.call(this, selector);
};

// @ts-expect-error It has no types.
import('wicg-inert');

export {};
