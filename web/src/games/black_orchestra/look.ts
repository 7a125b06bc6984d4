import type { Look } from '../../ui';

export default {
  accent: '#d9bd7c',
  felt: '#222a2c',
  cover: ['briefcase', 'pocket-watch', 'files'],
  headings: ['turn-begins', 'stage'],
  minor: ['leader-moved', 'dissent', 'extra-actions', 'reshuffled'],
  pointAt: (id) => `[data-space="${id}"], [data-card="${id}"]`,
  scores: false,
  unranked: () => true,
} satisfies Look;
