// Lets Back close the topmost sheet. All sheets share one extra history entry. It stays when they are closed
// by hand, since `history.back()` is asynchronous and would race with a link; the next Back then skips it.

const closers: (() => void)[] = [];

/** The path that the extra entry was added for, while it is the current entry. */
let entry = pathOfEntry();

function pathOfEntry(): string | undefined {
  return globalThis.history?.state?.sheet ? location.pathname : undefined;
}

function addEntry(): void {
  if (!pathOfEntry()) history.pushState({ sheet: true }, '');
  entry = location.pathname;
}

/** Until the returned function is called, Back calls `close`. */
export function closeOnBack(close: () => void): () => void {
  closers.push(close);
  addEntry();
  return () => {
    if (closers.includes(close)) closers.splice(closers.indexOf(close), 1);
  };
}

/** Goes to another page of the client. The extra entry is reused, so that none is left behind. */
export function navigate(url: string, replace: boolean): void {
  history[replace || pathOfEntry() ? 'replaceState' : 'pushState'](null, '', url);
  entry = undefined;
}

/** Call it on `popstate`. True if the step concerned only the extra entry, and the page stays as it is. */
export function steppedOverSheet(): boolean {
  const left = entry === location.pathname && !location.hash;
  entry = pathOfEntry();
  if (!left || entry) return false;
  const close = closers.pop();
  if (!close) history.back();
  else if (closers.length) addEntry();
  close?.();
  return true;
}
