const SMALLEST = 0.55;

/** An attachment for a box that nobody can scroll: its one child is scaled down until all of it shows. */
export function shrinkToFit(box: HTMLElement): () => void {
  const content = box.firstElementChild as HTMLElement;
  let frame = 0;

  function fit() {
    let zoom = 1;
    do content.style.zoom = String(zoom);
    while (box.scrollHeight > box.clientHeight && (zoom -= 0.05) >= SMALLEST);
  }

  // In the next frame, since an observer may not resize what it watches.
  const observer = new ResizeObserver(() => (frame = requestAnimationFrame(fit)));
  observer.observe(box);
  observer.observe(content);
  return () => {
    observer.disconnect();
    cancelAnimationFrame(frame);
  };
}
