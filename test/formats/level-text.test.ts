import { describe, expect, it } from 'vitest';
import { readInput } from '../../src/core/formats/read.ts';
import { writeText } from '../../src/core/formats/write-text.ts';
import { InputError, link, solve, writeMaze } from '../../src/index.ts';
import { anyPuzzles } from '../support/levels.ts';
import { forAll } from '../support/mazes.ts';

const ROWS = ['S.#.a', '.%#..', 'F....'];
const text = (...lines) => ['Mazebreak level', ...lines].join('\n');
const TEXT = text('budget: 2', 'improve: yes', ...ROWS);
const LINK = link('5.3.2.Tiny...:,s1.3,c1.1,r1.3,f1. .0,2.1,2.:');

/** The order of the markers means nothing. */
function sorted(puzzle) {
  const markers = puzzle.level.markers.toSorted((a, b) => a.cell - b.cell || a.tile - b.tile);
  return { ...puzzle, level: { ...puzzle.level, markers } };
}

describe('level text', () => {
  it('reads back exactly, whatever the tiles and the rules', () => {
    forAll(500, anyPuzzles(), (puzzle) => {
      const reading = readInput(writeText(puzzle, 'level'));
      expect([sorted(reading.puzzle), reading.notices]).toEqual([sorted(puzzle), []]);
    });
  });

  it('is written with only the rules that differ, and a key', () => {
    expect(writeMaze(LINK, 'level')).toBe(
      `${TEXT}\nKey: # wall, . open ground, % rock, S start, F goal, a checkpoint A\n`,
    );
  });

  it.each([
    TEXT,
    TEXT.replaceAll('\n', '\r\n\r\n'),
    TEXT.replace('...', '…').replace('Mazebreak level', '## MAZEBREAK LEVEL:'),
    `\`\`\`\n${TEXT.replace(/^/gm, '    ')}\n\`\`\``,
    TEXT.replace(/^/gm, '> '),
    text(...ROWS.map((row) => row.split('').join(' ')), 'Budget = 2', 'Improve: true'),
    'Mazebreak level,,,,\nbudget:,2,,,\n"improve: yes",,,,\nS,.,#,.,a,\n,%,#,.,.,\nF,.,.,.,.,\n,,,,,',
  ])('reads the same from %j', (typed) => {
    expect([link(typed), readInput(typed).notices]).toEqual([LINK, []]);
  });

  it('tells of the words round it', () => {
    const typed = `Try this one\n${TEXT}\n\nGood luck!`;
    expect([link(typed), readInput(typed).notices]).toEqual([
      LINK,
      [
        'The words above "Mazebreak level" were passed over.',
        '"Good luck!" (line 9) was passed over.',
      ],
    ]);
  });

  it.each([
    ['a Markdown fence', ['S..', '~~~', '..F'], 4],
    ['a link', ['S....F', '#v1xab'], null],
    ['a row of digits', ['SF', '11'], 1],
  ])('keeps a row that looks like %s', (_, rows, moves) => {
    expect(solve(text(...rows))).toMatchObject({ height: rows.length, moves });
  });

  it('keeps an empty row of a spreadsheet', () => {
    expect(solve('Mazebreak level,,\nS,,\n,,\n,,F\n,,\n')).toMatchObject({ width: 3, height: 4 });
  });

  it('leaves a classic maze’s symbols their meanings', () => {
    expect(solve('S1G', { breaks: 1 }).broken).toEqual([[1, 0]]);
    expect(solve(text('S1F!')).path).toEqual([
      [0, 0],
      [1, 0],
      [3, 0],
      [2, 0],
    ]);
  });

  it('holds a challenge', () => {
    const typed = text('challenge: yes', 'budget: 2', ...ROWS);
    expect(writeMaze(link(typed), 'level')).toContain('budget: 2\nchallenge: yes\nS.#.a');
  });

  it.each([
    [text(), 'no rows'],
    [text('S.F', '..'), 'row 1 has 2 cells'],
    [
      text('SAF'),
      '"A" at row 0, column 1 (line 2) is not a tile of a level. Checkpoints are small',
    ],
    [text('S,.,ok', '.,F,ok'), '"ok" (line 2) is not a tile'],
    [text('..F'), 'no start. Mark one with S'],
    [text('S..'), 'no goal. Mark one with F'],
    [text('budgt: 3', 'S.F'), '"budgt" (line 2) is not a setting'],
    [text('budget: -3', 'S.F'), 'a whole number from 0 or none, not "-3"'],
    [text('footprint: 3', 'S.F'), 'must be 1 or 2, not "3"'],
    [text('budget: 3', 'budget: 4', 'S.F'), '(line 3) is given twice'],
    [`budget: 3\n${text('S.F')}`, 'Put "budget: 3" under'],
    [text('goal: row 0, column 1', 'S#.'), 'not on open ground'],
    [text('goal: 0,1', 'S..'), 'needs a place'],
    [text('challenge: yes', 'S.F'), 'needs a budget'],
    [text('breaks: 1', 'SaF'), 'cannot be broken on a level with checkpoints'],
    [`${TEXT}\n${TEXT}`, 'several levels'],
    [ROWS.join('\n'), 'If this is a level, put the line "Mazebreak level" above it'],
  ])('refuses %j', (typed, cause) => {
    expect(() => solve(typed)).toThrow(InputError);
    expect(() => solve(typed)).toThrow(cause);
  });
});
