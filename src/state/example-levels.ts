// The tower-defence levels among the examples, in the symbols of docs/levels.md.
import { assert } from '../core/errors.ts';
import { HEADING } from '../core/formats/level-text/settings.ts';
import { readLevelText } from '../core/formats/level-text/read-level.ts';
import { type Puzzle, type SomeRules, withRules } from '../core/model/puzzle.ts';

export function drawnLevel(rules: SomeRules, ...rows: string[]): Puzzle {
  const reading = readLevelText([HEADING, ...rows].join('\n'));
  assert(reading, 'a text under the heading is a level');
  return withRules(reading.puzzle, { breaks: 0, ...rules });
}

export function crossingLanes(): Puzzle {
  return drawnLevel(
    { footprint: 2, budget: 24 },
    '%%%%%%%%RRRR%%%%%%%%',
    '%..................%',
    '%..................%',
    '%..................%',
    '%..................%',
    '%..................%',
    'S..................F',
    'S..................F',
    'S..................F',
    'S..................F',
    '%..................%',
    '%..................%',
    '%..................%',
    '%..................%',
    '%..................%',
    '%%%%%%%%GGGG%%%%%%%%',
  );
}

export function grandTour(): Puzzle {
  return drawnLevel(
    {},
    '____.......................',
    '_S__.......................',
    '____.......................',
    '...................d.......',
    '...........................',
    '...........................',
    '...........................',
    '...........................',
    '...........................',
    '...........................',
    '.......................b...',
    '...........................',
    '...a.......................',
    '...........................',
    '...........................',
    '...........................',
    '...........................',
    '...........................',
    '...........................',
    '.........c.................',
    '.......................____',
    '.......................__F_',
    '.......................____',
  );
}

export function thinIce(): Puzzle {
  return drawnLevel(
    { budget: 9 },
    '..!....%....',
    '....~~......',
    '.%..~~...2..',
    'S......%...F',
    '...@..~~....',
    '.%....~~..1.',
    '....a.......',
  );
}

export function firstDraft(): Puzzle {
  return drawnLevel(
    { budget: 14, isImproving: true },
    '...#......%..',
    '...#...#.....',
    '.%.#...#..a..',
    'S..#...#.....',
    '...#...#.%...',
    '...#.%.#....F',
    '.......#.....',
    '..b....#..%..',
  );
}
