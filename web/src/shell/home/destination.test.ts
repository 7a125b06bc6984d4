import { expect, it } from 'vitest';
import { destination } from './destination';

it.each([
  ['ab cd-ef', 't/ABCDEF'],
  ['bcdfghjkmn', 'g/BCDFGHJKMN'],
  [' https://old.example.org/games/g/BCDFGHJKMN#words=one-two ', 'g/BCDFGHJKMN#words=one-two'],
  ['http://192.168.1.2:8000/t/BCDFGH/screen', 't/BCDFGH/screen'],
  [' - ', undefined],
])('takes %s to %s', (typed, page) => expect(destination(typed)).toBe(page));
