// The one way to ask before doing something. `Confirmation.svelte` draws the question.

export interface Question {
  title: string;
  /** What will happen, or what is at stake. */
  text: string;
  /** The words on the button that goes ahead. Without them it repeats the title. */
  action?: string;
  /** Something is lost for good. */
  danger?: boolean;
}

let open = $state.raw<{ question: Question; answer: (yes: boolean) => void }>();

export function openQuestion(): typeof open {
  return open;
}

/** Resolves to whether the reader agreed. Aborting the signal withdraws the question. */
export function ask(question: Question, signal?: AbortSignal): Promise<boolean> {
  open?.answer(false);
  return new Promise((resolve) => {
    const asked = {
      question,
      answer(yes: boolean) {
        if (open === asked) open = undefined;
        resolve(yes);
      },
    };
    open = asked;
    // Not at once: a signal may be aborted while Svelte is taking a component down.
    signal?.addEventListener('abort', () => queueMicrotask(() => asked.answer(false)));
  });
}
