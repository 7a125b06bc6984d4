import { accompany, cue, type GameAudio } from '../../ui/music/score';

// A slow air in D Dorian for flute and lyre, which leaves whole verses to the tellers.
const air = `
  A4:3 D5:2 E5:1 | F5:2 E5:1 D5:3 | E5:2 G5:1 E5:2 C5:1 | D5:6 |
  B4:2 D5:1 G5:3 | F5:2 E5:1 C5:3 | B4:2 C5:1 D5:2 B4:1 | A4:6`;
const airChords = 'Dm Dm C G G F G Am';
const reply = `
  C5:3 F5:2 G5:1 | A5:3 G5:2 E5:1 | F5:2 E5:1 D5:2 F5:1 | E5:6 |
  D5:2 B4:1 G4:3 | A4:2 C5:1 F5:3 | E5:3 C5 | D5:6`;
const replyChords = 'F C Dm Am G F C Dm';
const chords = `Dm G ${airChords} F C G Am ${replyChords} G Dm`;

export default {
  music: {
    tempo: 120,
    meter: 6,
    parts: [
      { instrument: 'flute', level: 0.03, pan: 0.25, notes: `r:6 | r | ${air} | r:6 | r | r | r | ${reply}` },
      {
        instrument: 'lyre',
        level: 0.11,
        pan: -0.2,
        notes: accompany(chords, {
          Dm: 'D3:1 A3 D4 F4 E4 A3',
          C: 'C3:1 G3 C4 E4 D4 G3',
          G: 'G2:1 D3 G3 B3 D4 G3',
          F: 'F2:1 C3 A3 C4 F4 C4',
          Am: 'A2:1 E3 A3 C4 E4 B3',
        }),
      },
    ],
  },
  sounds: {
    tap: cue('lyre', 0.25, 'A4+D5:4'),
    doom: cue('bell', 0.3, 'D3:25'),
    win: cue('lyre', 0.17, 'D3:0.8 A3 D4 F#4 A4 D5 F#5 A5:14'),
    'chapter-begins': cue('lyre', 0.18, 'D4:0.6 E4 F4 A4 B4 D5:10'),
    interjects: cue('flute', 0.14, 'A5:1 B5:0.7 D6:4'),
  },
  read: ['stage-set', 'chapter-begins', 'told', 'interjects', 'post-bet'],
  alwaysRead: ['opened', 'died', 'survived', 'won'],
} satisfies GameAudio;
