import { accompany, cue, type GameAudio } from '../../ui/music/score';

// A creeping waltz in E minor for a music box, with gaps for thinking.
const theme = `
  B4:1 E5 G5 | F#5:2 E5:1 | A#4:3 | B4 | C5:1 E5 A5 | G5:2 E5:1 | F5:2 C5:1 | D#5:3 |
  B4:1 E5 G5 | B5:2 G5:1 | A#5:2 G5:1 | E5:3 | C5:1 F5 A5 | F#5:2 D#5:1 | E5:3 | r`;
const themeChords = 'Em Em C7 Em Am Em F B Em Em C7 Am F B Em Em';
const tiptoe = `
  r:1 E5:0.5 r E5 r | D#5:1 E5 r | r G5:0.5 r G5 r | F#5:1 G5 r | A5 G5 F#5 | G5 E5 B4 | A#4:3 | B4`;
const tiptoeChords = 'Am Am Em Em Am Em C7 B';
const chords = `Em Em ${themeChords} ${tiptoeChords} ${themeChords}`;
const afterBeats = (chord: string) => `r:1 ${chord}:0.5 r ${chord} r`;

export default {
  music: {
    tempo: 96,
    meter: 3,
    parts: [
      { instrument: 'musicBox', level: 0.085, pan: 0.2, notes: `r:3 | r | ${theme} | ${tiptoe} | ${theme}` },
      {
        instrument: 'bass',
        level: 0.045,
        pan: -0.3,
        notes: accompany(chords, {
          Em: afterBeats('G3+B3'),
          C7: afterBeats('G3+A#3'),
          Am: afterBeats('A3+C4'),
          F: afterBeats('A3+C4'),
          B: afterBeats('A3+D#4'),
        }),
      },
      {
        instrument: 'bass',
        level: 0.13,
        notes: accompany(chords, { Em: 'E2:3', C7: 'C3:3', Am: 'A2:3', F: 'F2:3', B: 'B2:3' }),
      },
    ],
  },
  sounds: {
    coin: cue('wood', 0.3, 'E7:0.6 G7:0.5 F7'),
    dice: cue('wood', 0.3, 'B5:0.6 B5 B5 B5:0.8 B5 B5:1.1 B5:1.4 B5:1.9 B5:2.6 B5'),
    doom: cue('bell', 0.25, 'E3+A#3:22'),
    win: cue('musicBox', 0.17, 'E5:1 G#5 B5 E6 G#5+B5+E6:10'),
    story: cue('cello', 0.14, 'E2+B2:7 F2+B2:10'),
    found: cue('musicBox', 0.2, 'B5:1.2 E6:6'),
    hint: cue('lyre', 0.25, 'E4:1 A#4 B4:5'),
  },
  read: [
    ...['spun', 'story', 'answered', 'corrected', 'close', 'found', 'borrowed', 'died', 'took-pot'],
    ...['post-forfeit', 'post-question', 'film'],
  ],
  alwaysRead: ['riddle', 'hint', 'solved', 'gave-up', 'solution', 'genius'],
} satisfies GameAudio;
