import type { View } from '../types.gen';

/** The key of a half-typed question. It holds the title too, since a rematch counts its stories from 1 again. */
export const questionDraft = (view: View) => `question-${view.case?.serial}-${view.case?.story}`;
