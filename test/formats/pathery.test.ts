import { describe, expect, it } from 'vitest';
import { readInput } from '../../src/core/formats/read.ts';
import { levelRows } from '../../src/core/formats/rows.ts';
import { InputError, link, readMaze, solve, writeMaze } from '../../src/index.ts';
import { editPuzzle } from '../../src/library/puzzles.ts';
import { levels, patheryCode } from '../support/levels.ts';
import { forAll } from '../support/mazes.ts';

// S . . . a
// . % . . .
// F . . . .
const MAP = "5.3.2.Kid's map v1.2...:,s1.3,c1.1,r2.3,f1.";
const SOLUTION = '.0,2.1,2.:';
const OTHER = MAP.replace('1,r2.3', '2,r2.2');
const OLD = '5x3.c1.r1.w2.t0.Simple.:0s.3a.1R.3f.';
const named = (name) => MAP.replace(/Kid.*:/, `${name}:`);

describe('Pathery codes', () => {
  it('give the level, the budget and the walls, with the row first', () => {
    const { puzzle, notices } = readInput(`${MAP}\n${SOLUTION}`);
    expect(levelRows(puzzle, new Map())).toEqual(['S.#.a', '.%#..', 'F....']);
    expect([puzzle.rules, notices]).toMatchObject([{ budget: 2, breaks: 0 }, []]);
    expect(readInput(MAP.replace('5.3.2', '5.3.999')).puzzle.rules.budget).toBeNull();
  });

  it.each([MAP, `${MAP}\n..:`, `${MAP}\n.:\n`])('have no walls in %j', (text) =>
    expect(solve(text).moves).toBe(4 + 6),
  );

  it.each([
    `${MAP}\r\n${SOLUTION}\r\n`,
    `\ufeff\n  ${MAP}\n\n  ${SOLUTION}`,
    `${MAP}\t${SOLUTION}`,
    `"${MAP}","${SOLUTION}"`,
    `${MAP}${SOLUTION}`,
    `${MAP.replace('...', '…')}\n${SOLUTION}`,
    `${MAP.toUpperCase()}\n${SOLUTION}`,
    `${MAP.slice(0, -7)}\n${MAP.slice(-7)}\n${SOLUTION}`,
    `Today's map: ${MAP}\nSolution: ${SOLUTION}\nHave fun!`,
    `${MAP}\nMy best so far is ${SOLUTION}`,
    `\`\`\`\n${MAP}\n${SOLUTION}\n\`\`\``,
    `${SOLUTION}\n${MAP}`,
    `${MAP}\n${SOLUTION}\n${MAP}\n.1,2.0,2.:`,
    `${OLD}\n${SOLUTION}`,
    `${OLD}\n.1,2.2,2.:`,
    ...[
      'Simple...1700006400',
      'Daily 2024.01.05...',
      'Daily 10.10.23...1700006400',
      '5.1.2024. Again...',
      'Round 2: 12:30, "hard"...',
      'Simple...2024-01-05 12:30',
      '...',
    ].map((name) => `${named(name)}\n${SOLUTION}`),
    `On 12.03.2024. I got ${MAP}, which gives 14, with ${SOLUTION}. See https://example.com/`,
    `${MAP} 2 walls: ${SOLUTION}`,
    `# v1.2.3.\ncode = '${MAP}'  # 5,3\nwalls = '${SOLUTION}'\nrun(code,x1.y, [1,2], 0.5,2)`,
    `String code = "${MAP.slice(0, -7)}"\n  + "${MAP.slice(-7)}\\n${SOLUTION}";`,
    JSON.stringify({ best: SOLUTION, version: '10.20.3.1', code: MAP, size: [5, 3], walls: 2 }),
    `https://example.com/?map=${encodeURIComponent(MAP)}&best=${encodeURIComponent(SOLUTION)}`,
  ])('read the same from %j', (text) => expect(solve(text).moves).toBe(8 + 6));

  it('tell of a solution that is over the budget', () => {
    expect(readInput(`${MAP}\n.0,2.1,2.2,4.:`).notices).toEqual([
      'The solution has 3 walls, but the map allows 2.',
    ]);
  });

  it.each([
    [MAP.replace('r2', 'z1'), 'The tile "z1" at row 1, column 1'],
    [MAP.replace('c1', 'c27'), 'The tile "c27"'],
    [`${MAP}9,r1.`, 'past the end of the 5×3 map'],
    [MAP.slice(0, -2), 'cannot be read from "3,f" on'],
    [MAP.slice(0, -5), 'has no goal'],
    [MAP.replace('s1', 'r1'), 'has no start'],
    [`${MAP}\n.0,2.1,`, 'cut short'],
    [`${MAP}\n.0,2.`, 'cut short'],
    [`${MAP}\n.4,2.:`, 'row 4, column 2, which is off the 5×3 map'],
    [`${MAP}\n.0,4.:`, 'no wall can stand on the checkpoint A'],
    [`${MAP}\n${SOLUTION}\n.0,2.:`, 'several Pathery solutions'],
    [`.0,2.:\n${MAP}\n${SOLUTION}`, 'several Pathery solutions'],
    [`${MAP}\n.0,2.1.1,2.:`, 'cannot be read'],
    [`${MAP}\n${OTHER}`, 'several Pathery maps'],
    [`["${MAP}", "${OTHER}"]`, 'several Pathery maps'],
    [`${OLD} or ${MAP}`, 'several Pathery maps'],
    [`https://example.com/?code=${encodeURIComponent(MAP)}\n${OTHER}`, 'several Pathery maps'],
    [`${link(OTHER)}\n${MAP}`, 'a link and a Pathery map'],
    [`Build 7.4.1.beta of ${MAP}`, 'may begin at'],
    [`code = "${MAP}1,r"`, 'cannot be read from "1,r'],
    [`parts = ["${MAP}", "1,r1."]`, 'cannot be read'],
    [OLD.slice(0, -2), 'cut short'],
    [OLD.replace('3a', '3z'), 'The tile "z" at row 0, column 4'],
    ['9999.9999.1.Big...:,s1.,f1.', 'over the limit'],
  ])('refuse %j', (text, cause) => {
    expect(() => solve(text)).toThrow(InputError);
    expect(() => solve(text)).toThrow(cause);
  });

  it('are written as they were read', () => {
    forAll(200, levels(), (rows) => {
      const code = patheryCode(rows, 30);
      const expected = code.replace('\n..:', '');
      expect(writeMaze(code, 'pathery')).toBe(`${expected}\n`);
    });
  });

  it('are never rewritten unless the map is edited, even with too many walls', () => {
    const code = '4.2.1.Old name...:,s1.,r3.1,f1.\n.1,0.1,1.:\n';
    const quiet = { onNotice() {} };
    expect(writeMaze(code, 'pathery', quiet)).toBe(code);
    const edited = editPuzzle(code, [{ at: [3, 1], tile: 'rock' }], { budget: 2 });
    expect(writeMaze(edited, 'pathery')).toBe(
      '4.2.2.Mazebreak...:,s1.,r1.1,f1.3,r1.\n.1,0.1,1.:\n',
    );
  });

  it('are written for a classic maze, with a budget that covers its walls', () => {
    expect(writeMaze('S#\n.F', 'pathery', { budget: 0 })).toBe(
      '2.2.1.Mazebreak...:,s1.2,f1.\n.0,1.:\n',
    );
  });

  it.each([
    ['SRFG', 'the goal of lane 2'],
    ['footprint: 2\nS.F', '2×2 towers'],
    ['goal: row 0, column 0\nS.', 'two tiles on one cell'],
    ['against: 1\nS.F', 'a walker who breaks walls'],
    ['budget: 999\nS.F', 'a budget of 999'],
  ])('cannot say %j', (level, cause) => {
    expect(() => writeMaze(`Mazebreak level\n${level}`, 'pathery')).toThrow(`cannot hold ${cause}`);
  });

  it.each([encodeURI, encodeURIComponent])('are found in a web address', (escaped) => {
    const address = `https://example.com/editor?id=3&mapCode=${escaped(MAP)}&theme=dark`;
    expect(readInput(address)).toEqual(readInput(MAP));
  });

  it("in the older form are read, and written in today's", () => {
    const old =
      '8x3.c5.r3.w7.t5.All.:0s.0S.0r.0R.0q.0p.0X.0x.0a.0b.0c.0d.0e.0t.0u.0m.0n.0g.0h.0i.0j.0k.0l.0f.';
    expect(readInput(old).notices).toEqual(["This is Pathery's older form of map code."]);
    expect(writeMaze(old, 'pathery', { onNotice() {} })).toBe(
      '8.3.7.All...:,s1.,s2.,r1.,r2.,r3.,p1.,x1.,x2.,c1.,c2.,c3.,c4.,c5.,t1.,u1.,t2.,u2.,t3.,u3.,t4.,u4.,t5.,u5.,f1.\n',
    );
  });

  it.each([
    ['50.50.1.a...:,s1.,c14.,f1.', []],
    ['51.2.1.a...:,s1.,f1.', ['up to 50×50, and this one is 51×2']],
    [
      '2.51.1.a...:,s1.,c15.,f1.',
      ['is 2×51', '14 checkpoints, A to N, and this map has checkpoint O'],
    ],
  ])('say what the game does not take of %s', (code, expected) => {
    const notices = [];
    expect(writeMaze(code, 'pathery', { onNotice: (text) => notices.push(text) })).toBe(
      `${code}\n`,
    );
    expect(notices).toEqual(expected.map((text) => expect.stringContaining(text)));
  });

  it('need a map for a solution', () => {
    expect(() => solve(SOLUTION)).toThrow('a Pathery solution without its map');
  });

  it('are never flattened into a classic maze', () => {
    for (const call of [
      readMaze,
      (code) => writeMaze(code, 'art'),
      (code) => solve(code, { method: 'bfs' }),
    ]) {
      expect(() => call(MAP)).toThrow('only a classic maze');
    }
  });
});
