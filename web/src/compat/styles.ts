// Stands in for newer CSS: each style sheet is rewritten in place, and kept in step with the page.
import * as rewrite from './rewrite';

interface Sheet {
  link: HTMLLinkElement;
  css: string;
  applied?: string;
}

const lacks = (feature: string) => !CSS.supports(feature);
const seen = new Set<HTMLLinkElement>();
const sheets: Sheet[] = [];
const inline: string[] = [];
const sized: string[] = [];
const tests: rewrite.Has[] = [];
const watched = new WeakSet<Element>();
let board: rewrite.Board | null = null;
let due = false;

async function adopt(link: HTMLLinkElement): Promise<void> {
  const number = seen.add(link).size;
  link.addEventListener('load', refreshSoon);
  let css = rewrite.viewportUnits(await (await fetch(link.href)).text());
  if (lacks('color: color-mix(in srgb, red, blue)')) css = rewrite.mixedColours(css);
  if (lacks('translate: 0')) css = rewrite.RESET + rewrite.transforms(css);
  // Safari before 16.
  if (lacks('overflow: clip')) css = css.replaceAll('overflow:clip', 'overflow:hidden');
  if (lacks('selector(:has(a))')) {
    const found = rewrite.hasSelectors(css, String(number));
    css = found.css;
    tests.push(...found.tests);
  }
  if (lacks('container-type: size')) {
    const found = rewrite.containers(css);
    css = found.css;
    inline.push(...found.inline);
    sized.push(...found.sized);
  }
  // The polyfill of `inert` leaves this to us.
  sheets.push({ link, css: `[inert]{pointer-events:none}${css}` });
  refreshSoon();
}

/** Through the CSS object model, which the content security policy allows. */
function apply(): void {
  for (const entry of sheets) {
    const { sheet } = entry.link;
    const css = lacks('container-type: size') ? rewrite.boardQueries(entry.css, board) : entry.css;
    if (!sheet || css === entry.applied) continue;
    while (sheet.cssRules.length) sheet.deleteRule(0);
    sheet.insertRule(`@media all{${css}}`);
    entry.applied = css;
  }
}

const sizes = new ResizeObserver((entries) => {
  for (const { target, contentRect } of entries) {
    if (!target.isConnected) {
      sizes.unobserve(target);
      continue;
    }
    const { style } = target as HTMLElement;
    const { width, height } = contentRect;
    style.setProperty('--cqw', `${width / 100}px`);
    if (!sized.some((selector) => target.matches(selector))) continue;
    style.setProperty('--cqh', `${height / 100}px`);
    board = { width, height, rem: parseFloat(getComputedStyle(document.documentElement).fontSize) };
  }
  refreshSoon();
});

function has(element: Element, relative: string): boolean {
  if (relative.startsWith('+')) return !!element.nextElementSibling?.matches(relative.slice(1));
  return !!element.querySelector(`:scope ${relative}`);
}

function refresh(): void {
  due = false;
  for (const link of document.querySelectorAll<HTMLLinkElement>('link[rel=stylesheet]'))
    if (!seen.has(link)) adopt(link).catch(() => seen.delete(link));
  for (const element of [...inline, ...sized].flatMap((one) => [...document.querySelectorAll(one)])) {
    if (!watched.has(element)) sizes.observe(element);
    watched.add(element);
  }
  for (const { attribute, subject, relative } of tests)
    for (const element of document.querySelectorAll(subject))
      element.toggleAttribute(attribute, has(element, relative));
  apply();
}

function refreshSoon(): void {
  if (!due) requestAnimationFrame(refresh);
  due = true;
}

function animateWithTransform(): void {
  const { animate } = Element.prototype;
  const convert = ({ translate, rotate, scale, ...rest }: Keyframe): Keyframe => {
    const parts = Object.entries({ translate, rotate, scale }).filter(([, value]) => value !== undefined);
    const transform = parts.map(([name, value]) => rewrite.asFunction(name, String(value))).join(' ');
    return transform ? { ...rest, transform } : rest;
  };
  Element.prototype.animate = function (frames, options) {
    return animate.call(this, Array.isArray(frames) ? frames.map(convert) : frames, options);
  };
}

if (lacks('translate: 0')) animateWithTransform();
new MutationObserver(refreshSoon).observe(document, {
  subtree: true,
  childList: true,
  attributeFilter: ['class'],
});
document.addEventListener('focusin', refreshSoon);
refresh();
