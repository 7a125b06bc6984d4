// Returns what a room could not read on the shared screen as it is drawn now. screen.py says what counts.
async () => {
  const drawnTwice = () => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
  await drawnTwice();
  await document.fonts.ready;

  const faults = new Set();
  const least = (innerHeight / 1080) * 24 - 0.1;
  const ancestors = (element) => (element ? [element, ...ancestors(element.parentElement)] : []);
  const name = (element) =>
    `<${element.localName} ${element.classList[0] ?? ''}> "${element.textContent.trim().slice(0, 40)}"`;

  for (const animation of document.getAnimations())
    if (animation.playState === 'running') faults.add(`moves: ${name(animation.effect.target)}`);

  function scaleOf(element) {
    if (element instanceof SVGGraphicsElement) {
      const { c, d } = element.getScreenCTM();
      return Math.hypot(c, d);
    }
    return ancestors(element).reduce((total, each) => {
      const { transform, scale, zoom } = getComputedStyle(each);
      const { m21, m22, m23 } = new DOMMatrix(transform);
      return total * Math.hypot(m21, m22, m23) * (parseFloat(scale) || 1) * zoom;
    }, 1);
  }

  /** Whether an element draws anything of its own where the pointer finds it. */
  function paints(element) {
    const { backgroundColor, backgroundImage } = getComputedStyle(element);
    if (!element.checkVisibility({ opacityProperty: true })) return false;
    if (element instanceof SVGElement) return element.localName !== 'svg';
    return !/, 0\)$/.test(backgroundColor) || backgroundImage !== 'none';
  }

  // Whatever covers a text must be found, even if it lets taps through.
  const solid = new CSSStyleSheet();
  solid.replaceSync('* { pointer-events: auto !important } ::after { pointer-events: none !important }');
  document.adoptedStyleSheets = [solid];

  const lines = [];
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let text; (text = texts.nextNode()); ) {
    const element = text.parentElement;
    if (!/[\p{L}\p{N}]/u.test(text.data) || element.closest('.sr-only, [data-ornament]')) continue;
    if (!element.checkVisibility({ visibilityProperty: true, opacityProperty: true })) continue;
    const size = parseFloat(getComputedStyle(element).fontSize) * scaleOf(element);
    if (size < least) faults.add(`text of ${((size * 1080) / innerHeight).toFixed(0)} px at 1080p: ${name(element)}`);

    const range = new Range();
    range.selectNodeContents(text);
    const shortened = element.closest('bdi, [data-excerpt]');
    const room = shortened?.getBoundingClientRect();
    if (shortened?.scrollWidth > shortened?.clientWidth + 1 && room.width < 3.5 * size)
      faults.add(`name cut short: ${name(element)}`);

    for (const line of range.getClientRects()) {
      // A line's box is taller than its letters.
      const spare = Math.max(0, line.height - 0.8 * size) / 2;
      let [left, right, top, bottom] = [line.left, line.right, line.top + spare, line.bottom - spare];
      if (room) [left, right] = [Math.max(left, room.left), Math.min(right, room.right)];
      if (right - left < 1 || (room && top > room.bottom)) continue;

      const middle = (top + bottom) / 2;
      const covers = [left + 2, (left + right) / 2, right - 2].flatMap((x) => {
        const stack = document.elementsFromPoint(x, middle);
        return stack.slice(0, stack.findIndex((each) => each.contains(element))).filter(paints);
      });
      // A curtain is meant to cover.
      const curtain = element.closest('[data-curtain]');
      if (covers.some((cover) => cover.matches('[data-curtain]') && cover !== curtain)) continue;
      const layers = element.closest('[data-layered]');
      const cover = covers.find((each) => !layers?.contains(each));
      if (cover) faults.add(`covered: ${name(element)} by ${name(cover)}`);

      for (const box of ancestors(element)) {
        // Text belongs inside whatever clips it, and inside the card or panel that it is written on.
        const style = getComputedStyle(box);
        const card = box instanceof HTMLElement && style.display !== 'inline' && paints(box) && box !== document.body;
        if (style.overflow === 'visible' && !card) continue;
        const edge = box.getBoundingClientRect();
        if (left < edge.left - 1 || right > edge.right + 1 || top < edge.top - 1 || bottom > edge.bottom + 1)
          faults.add(`cut off: ${name(element)} by ${name(box)}`);
      }
      if (!layers) lines.push({ left, right, top, bottom, element });
    }
  }
  document.adoptedStyleSheets = [];

  for (const [index, one] of lines.entries())
    for (const other of lines.slice(index + 1)) {
      const across = Math.min(one.right, other.right) - Math.max(one.left, other.left);
      const down = Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top);
      if (across > 2 && down > 2 && one.element !== other.element) faults.add(`overlaps: ${name(one.element)} and ${name(other.element)}`);
    }
  return [...faults];
};
