/** Marks what matches the selector, also when the board draws it later, and scrolls the newest into view. */
export function pointAt(selector: string): () => void {
  let marked: Element[] = [];

  function mark() {
    const found = [...document.querySelectorAll(selector)];
    for (const element of marked) if (!found.includes(element)) element.removeAttribute('data-pointed');
    const fresh = found.filter((element) => !marked.includes(element));
    for (const element of fresh) element.setAttribute('data-pointed', '');
    // A map pans by itself, and scrolling its frame would put it out of step.
    if (!fresh[0]?.closest('[data-pannable]')) fresh[0]?.scrollIntoView({ block: 'nearest' });
    marked = found;
  }

  const observer = new MutationObserver(mark);
  observer.observe(document.body, { childList: true, subtree: true, attributeFilter: ['data-verb'] });
  mark();
  return () => {
    observer.disconnect();
    for (const element of marked) element.removeAttribute('data-pointed');
  };
}
