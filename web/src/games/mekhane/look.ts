import type { Look } from '../../ui';

export default {
  accent: '#d3b4f2',
  felt: '#2a1d3d',
  cover: ['drama-masks', 'quill-ink', 'sands-of-time'],
  shortcuts: [
    {
      id: 'god',
      label: 'shortcut-god',
      icon: 'quill-ink',
      options: { fate: 1, last_call: 120 },
      bots: ['normal', 'normal', 'normal'],
    },
    {
      id: 'fate',
      label: 'shortcut-fate',
      icon: 'sands-of-time',
      options: { fate: 0 },
      bots: ['normal', 'normal', 'normal'],
    },
  ],
  headings: ['chapter-begins'],
  minor: ['captioned', 'call-closed', 'fate-draws', 'finished'],
  scores: false,
  book: 'book.html',
} satisfies Look;
