import { accompany, cue, type GameAudio } from '../../ui/music/score';

// A dance in A minor for two balalaikas and a bass. A beat is a quaver.
const verse = `
  E5:3~ D5:1 | C5 B4 A4:2~ | F5:3~ E5:1 | E5:4~ | D5:1 E5 F5 A5 | E5:2~ C5:1 A4 | B4 C5 D5 F5 | E5:4~ |
  A5:3~ E5:1 | G5 F5 E5 C#5 | D5:2~ F5~ | A5:3~ F5:1 | E5 C5 A4 C5 | B4:2~ G#4:1 B4 | A4:4~ | A4:1 r:3`;
const verseChords = 'Am Am Dm Am Dm Am E E Am A7 Dm Dm Am E Am Am';
const refrain = `
  B4+D5:2~ D5+F5~ | B4+G5:3~ F5:1 | C5+E5:2~ E5+G5~ | C5+E5:4~ |
  D5+F5:1 E5 D5 F5 | C5+E5 D5 C5 A4 | G#4+B4:2~ B4+E5~ | A4+C5:4~`;
const refrainChords = 'G G C C Dm Am E Am';
const runs = `
  A4:0.5 C5 E5 A5 E5:1 D5 | C5:0.5 D5 C5 B4 A4:1 E4 | D5:0.5 F5 A5 F5 D5:1 F5 | E5:0.5 F5 E5 D5 C5:1 A4 |
  F5:0.5 E5 D5 E5 F5:1 A5 | E5:0.5 D5 C5 D5 E5:1 C5 | B4:0.5 C5 D5 E5 F5 E5 D5 B4 | G#4+E5:4~`;
const runsChords = 'Am Am Dm Am Dm Am E E';
const chords = [verseChords, refrainChords, runsChords, refrainChords, verseChords].join(' ');
const offBeats = (chord: string) => `r:1 ${chord}:0.5 r r:1 ${chord}:0.5 r`;

export default {
  music: {
    tempo: 184,
    meter: 4,
    parts: [
      {
        instrument: 'balalaika',
        level: 0.17,
        pan: 0.15,
        notes: [verse, refrain, runs, refrain, verse].join('|'),
      },
      {
        instrument: 'balalaika',
        level: 0.055,
        pan: -0.35,
        notes: accompany(chords, {
          Am: offBeats('A3+C4+E4'),
          A7: offBeats('G3+C#4+E4'),
          Dm: offBeats('A3+D4+F4'),
          E: offBeats('G#3+B3+E4'),
          G: offBeats('G3+B3+D4'),
          C: offBeats('G3+C4+E4'),
        }),
      },
      {
        instrument: 'bass',
        level: 0.1,
        notes: accompany(chords, {
          Am: 'A2:2 E2',
          A7: 'A2:2 C#3',
          Dm: 'D3:2 A2',
          E: 'E2:2 B2',
          G: 'G2:2 D3',
          C: 'C3:2 G2',
        }),
      },
    ],
  },
  sounds: {
    coin: cue('coin', 0.22, 'E7:0.7 G7:0.5 D7:0.9 F7'),
    dice: cue('wood', 0.4, 'A5:0.7 D6:0.5 B5:0.9 E6:0.6 G5:1.3 C6:0.5 A5'),
    doom: cue('balalaika', 0.2, 'A3+Eb4+A4:7~ G#3+D4+G#4:9~'),
    win: cue('balalaika', 0.22, 'A4:1 C#5 E5 C#5+A5:9~ A3+E4+C#5+A5:8'),
    'market-opens': cue('coin', 0.2, 'A6:1.5 A6'),
    outbid: cue('wood', 0.4, 'E4:1.3 E4'),
  },
  read: ['turn-begins', 'starved', 'bought'],
  alwaysRead: ['last-turn', 'famine', 'armistice', 'won'],
} satisfies GameAudio;
