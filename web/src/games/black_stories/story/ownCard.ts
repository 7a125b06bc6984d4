import type { Case } from '../types.gen';

/** B36: the Master reads aloud from a card that the table knows nothing of. */
export const isOwnCard = (story: Case) => story.story === 'own card';
