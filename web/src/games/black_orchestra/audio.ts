import { accompany, cue, type GameAudio } from '../../ui/music/score';

// A sarabande in D minor for piano and cello. The subject is real, so nothing here cheers, even a win.
const theme = `
  A4:1 A4:1.5 Bb4:0.5 | G4:1 E4:2 | F4:1 F4:1.5 G4:0.5 | E4:3 |
  D4:1 G4:1.5 A4:0.5 | F4:1 D4:2 | E4:1 G4:1.5 F4:0.5 | E4:3`;
const themeChords = 'Dm C Bb A Gm Dm Gm A';
const answer = `
  A4:1 C5:1.5 D5:0.5 | C5:1 G4:2 | Bb4:1 D5:1.5 C5:0.5 | A4:3 |
  Bb4:1 Bb4:1.5 A4:0.5 | A4:1 F4:2 | E4:1 G4:1.5 C#4:0.5 | D4:3`;
const answerChords = 'F C Gm F Gm Dm A Dm';
const chords = `Dm A ${themeChords} ${answerChords} ${themeChords} Dm`;
const second = (chord: string) => `r:1 ${chord}:2`;

export default {
  music: {
    tempo: 54,
    meter: 3,
    parts: [
      {
        instrument: 'piano',
        level: 0.1,
        pan: 0.15,
        notes: `r:3 | r | ${theme} | ${answer} | ${theme} | D4:3`,
      },
      {
        instrument: 'piano',
        level: 0.035,
        pan: -0.1,
        notes: accompany(chords, {
          Dm: second('F3+A3'),
          C: second('E3+G3'),
          Bb: second('F3+Bb3'),
          A: second('E3+A3'),
          Gm: second('G3+Bb3'),
          F: second('F3+C4'),
        }),
      },
      {
        instrument: 'cello',
        level: 0.035,
        pan: -0.3,
        notes: accompany(chords, { Dm: 'D3:3', C: 'C3:3', Bb: 'Bb2:3', A: 'A2:3', Gm: 'G2:3', F: 'F2:3' }),
      },
    ],
  },
  sounds: {
    dice: cue('wood', 0.3, 'E5:0.9 A5:0.7 F5:1.2 B5:0.8 G5'),
    doom: cue('piano', 0.16, 'D2+D3+Eb3:22'),
    win: cue('piano', 0.1, 'G2+D4+Bb4:12 D3+F#4+A4:24'),
    stage: cue('bell', 0.22, 'D4:20'),
    'plot-begins': cue('wood', 0.25, 'C6:5 G5 C6 G5'),
    raid: cue('wood', 0.55, 'G3:2.2 G3 G3'),
  },
  read: ['turn-begins', 'event', 'released', 'resisted', 'broke', 'dissent-full'],
  alwaysRead: [
    ...['stage', 'raid', 'arrested', 'plot-begins', 'plot-detected', 'plot-quiet', 'plot-success'],
    ...['ending-killed', 'ending-prison', 'ending-documents', 'ending-time'],
  ],
} satisfies GameAudio;
