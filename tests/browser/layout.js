// Returns what is wrong with the page as it is drawn now. layout.py says what counts.
async (main) => {
  await document.fonts.ready;
  for (const animation of document.getAnimations())
    if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
  await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));

  const root = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
  const faults = new Set();
  const name = (element) => {
    const words = (element.getAttribute('aria-label') ?? element.textContent).trim().replace(/\s+/g, ' ');
    return `<${element.localName} ${element.classList[0] ?? ''}> "${words.slice(0, 40)}"`;
  };
  const drawn = (element) =>
    element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
    !element.closest('.sr-only, [inert]') &&
    element.getBoundingClientRect().width > 0;
  const all = (selector) => [...root.querySelectorAll(selector)].filter(drawn);
  const ancestors = (element) => (element ? [element, ...ancestors(element.parentElement)] : []);

  function scaleOf(element) {
    if (element instanceof SVGGraphicsElement) {
      const { c, d } = element.getScreenCTM();
      return Math.hypot(c, d);
    }
    return ancestors(element).reduce((total, each) => {
      const { transform, scale } = getComputedStyle(each);
      const { m21, m22, m23 } = new DOMMatrix(transform);
      return total * Math.hypot(m21, m22, m23) * (parseFloat(scale.split(' ')[0]) || 1);
    }, 1);
  }

  for (const element of all('*')) {
    const text = [...element.childNodes].map((node) => (node.nodeType === Node.TEXT_NODE ? node.data : ''));
    if (!/[\p{L}\p{N}]/u.test(text.join('')) || element.closest('[data-ornament]')) continue;
    const size = parseFloat(getComputedStyle(element).fontSize) * scaleOf(element);
    if (size < 11.95) faults.add(`text of ${size.toFixed(1)} px: ${name(element)}`);
  }

  for (const element of root.querySelectorAll('bdi')) {
    if (!drawn(element.parentElement) || !element.checkVisibility() || element.closest('.sr-only')) continue;
    const box = ancestors(element).find((each) => getComputedStyle(each).display !== 'inline');
    const room = box.clientWidth / parseFloat(getComputedStyle(element).fontSize);
    if (box.scrollWidth > box.clientWidth + 1 && room < 3) faults.add(`name cut short: ${name(element)}`);
  }

  const IGNORED = '[data-shield], [data-toast]';

  /** What lies over the middle of a control: null if nothing does. */
  function over(control) {
    const { x, y, width, height } = control.getClientRects()[0];
    const top = document
      .elementsFromPoint(x + width / 2, y + height / 2)
      .find((each) => !each.closest(control.closest('[data-pannable]') ? `${IGNORED}, [data-floating]` : IGNORED));
    if (!top) return 'the edge of the screen';
    return control.contains(top) || top.closest('label')?.control === control ? null : name(top);
  }

  const actions = all(main ?? '.button.primary:not(.off), [data-main]');
  if (main && !actions.length) faults.add(`no main action: ${main}`);
  const inView = (action) => {
    const { top, bottom, left, right } = action.getBoundingClientRect();
    return top > -1 && left > -1 && bottom < innerHeight + 1 && right < innerWidth + 1 && !over(action);
  };
  if (actions.length && !actions.some(inView)) faults.add(`main action out of view: ${name(actions[0])}`);

  const scrolled = [document.documentElement, ...document.querySelectorAll('body *')]
    .filter((each) => each.scrollHeight > each.clientHeight || each.scrollWidth > each.clientWidth)
    .map((box) => ({ box, left: box.scrollLeft, top: box.scrollTop }));
  const putBack = (boxes) => boxes.forEach(({ box, left, top }) => box.scrollTo({ left, top, behavior: 'instant' }));
  // A script can scroll a box that hides its overflow, but a finger can't.
  const fixed = scrolled.filter(({ box }) => !/auto|scroll|visible/.test(getComputedStyle(box).overflow));
  for (const control of all('button, a[href], summary, select, input, textarea, [role=button], [role=tab]')) {
    let cover = over(control);
    for (const block of ['center', 'start', 'end']) {
      if (!cover) break;
      control.scrollIntoView({ block, inline: 'center', behavior: 'instant' });
      putBack(fixed);
      cover = over(control);
    }
    const outOfFrame = () => {
      const { x, y, width, height } = control.getBoundingClientRect();
      const frame = control.closest('[data-pannable]')?.getBoundingClientRect();
      const [cx, cy] = [x + width / 2, y + height / 2];
      return frame && (cx < frame.left || cx > frame.right || cy < frame.top || cy > frame.bottom);
    };
    if (cover && !outOfFrame()) faults.add(`covered: ${name(control)} by ${cover}`);
  }
  putBack(scrolled);

  if (document.documentElement.scrollWidth > innerWidth + 1) faults.add('wider than the screen');
  return [...faults];
};
