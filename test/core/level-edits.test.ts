import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { describeMissing } from '../../src/core/explain/describe.ts';
import { readLink, writeLink } from '../../src/core/formats/link/link.ts';
import { readPathery } from '../../src/core/formats/pathery.ts';
import { draw, erase, WALL } from '../../src/core/model/edits.ts';
import { generateWalls } from '../../src/core/model/generators.ts';
import { pointOf } from '../../src/core/model/geometry.ts';
import { kindOf } from '../../src/core/model/kind.ts';
import { clearTiles, moveMarker } from '../../src/core/model/level-edits.ts';
import { tileAt } from '../../src/core/model/level.ts';
import { puzzleOf } from '../../src/core/model/maze.ts';
import { samePuzzle, withRules } from '../../src/core/model/puzzle.ts';
import { resize } from '../../src/core/model/resize.ts';
import { tileOf, TILES } from '../../src/core/model/tiles.ts';
import { towersOf } from '../../src/core/model/towers.ts';
import { findRoute } from '../../src/core/route/find-route.ts';
import { finish } from '../../src/core/steps.ts';
import { levels, patheryCode, tileRows, tileRowsOf } from '../support/levels.ts';
import { art, forAll } from '../support/mazes.ts';

const levelOf = (...rows) => readPathery(patheryCode(tileRows(...rows))).puzzle;
const rowsOf = (puzzle) => tileRowsOf(puzzle).map((row) => row.join(' '));
const painting = (tile) => ({ kind: 'tile', tile });

describe('painting a tile', () => {
  it('takes the place of a wall, and erasing it gives the classic maze back', () => {
    const [maze, cleared] = ['S#.F', 'S..F'].map((row) => puzzleOf(art(row), { breaks: 0 }));
    for (const tile of TILES.slice(1)) {
      const painted = draw(maze, [[1, 0]], painting(tile));
      expect([tileAt(painted.level, 1), painted.walls[1]]).toEqual([tile, 0]);
      expect(erase(painted, [[1, 0]])).toEqual(cleared);
    }
  });

  it('sets the breaks to 0 only where they no longer apply', () => {
    const maze = puzzleOf(art('S..F'), { breaks: 2, against: 1 });
    const rulesWith = (kind) => draw(maze, [[1, 0]], painting(tileOf(kind))).rules;
    expect(rulesWith('unbuildable')).toMatchObject({ breaks: 2, against: 1 });
    expect(rulesWith('checkpoint')).toMatchObject({ breaks: 0, against: 0 });
  });

  it('spares the last start and the last goal', () => {
    const all = [0, 1, 2, 3].map((x) => [x, 0]);
    const level = levelOf('s1 s1 c1 f1');
    expect(rowsOf(draw(level, all, painting(tileOf('ice'))))).toEqual(['s1 z5 z5 f1']);
    expect(kindOf(erase(level, all)).isClassic).toBe(true);
  });

  it('leaves a plain Pathery map its order of steps', () => {
    const { level } = draw(levelOf('s1 . f1'), [[1, 0]], painting(tileOf('rock')));
    expect(level.tieBreak).toBe('clockwise');
  });
});

describe('towers of 2×2', () => {
  const field = withRules(levelOf('s1 . . . .', '. . . . .', '. . . . .', 'p1 . f1 . .'), {
    footprint: 2,
  });

  it('stand only where all four cells are free, and move in from the edge', () => {
    const built = draw(
      field,
      [
        [0, 0],
        [0, 2],
        [1, 0],
        [2, 1],
        [4, 3],
      ],
      WALL,
    );
    expect(rowsOf(built)).toEqual(['s1 # # . .', '. # # . .', '. . . # #', 'p1 . f1 # #']);
  });

  it('go whole when any cell is erased, painted on or cut off', () => {
    const built = draw(
      field,
      [
        [1, 0],
        [3, 0],
      ],
      WALL,
    );
    const left = (puzzle) => rowsOf(puzzle).slice(0, 2);
    expect(left(erase(built, [[3, 1]]))).toEqual(['s1 # # . .', '. # # . .']);
    expect(left(draw(built, [[2, 1]], painting(tileOf('ice'))))).toEqual([
      's1 . . # #',
      '. . z5 # #',
    ]);
    expect(left(resize(built, 4, 4))).toEqual(['s1 # # .', '. # # .']);
  });
});

it('resizes a level with its goals staying on the edge, and its other tiles where they are', () => {
  const level = levelOf('s1 c1 r1 f1', 's1 # c2 f1', '. z5 . .');
  expect(rowsOf(resize(level, 5, 3))).toEqual(['s1 c1 r1 . f1', 's1 # c2 . f1', '. z5 . . .']);
  expect(rowsOf(resize(level, 3, 2))).toEqual(['s1 c1 f1', 's1 # f1']);
});

it.each([1, 2])('generates a maze of footprint %i that joins every marker', (footprint) => {
  const blank = withRules(resize(levelOf('s1 . .', '. . .', '. . f1'), 14, 12), { footprint });
  forAll(100, fc.nat(), fc.integer({ min: 1, max: 166 }), (seed, cell) => {
    const level = draw(blank, [pointOf(blank.level, cell)], painting(tileOf('checkpoint')));
    const made = generateWalls(level, 'perfect', { seed, density: 0 });
    expect(made.walls).toContain(1);
    expect(finish(findRoute(made, 0))).not.toBeNull();
  });
});

it('leaves a sound puzzle that a link can hold, whatever the edits', () => {
  const point = fc.tuple(fc.nat(6), fc.nat(6));
  const points = fc.array(point, { maxLength: 6 });
  const edit = fc.oneof(
    fc.tuple(points, fc.constantFrom(...TILES)).map(
      ([at, tile]) =>
        (puzzle) =>
          draw(puzzle, at, painting(tile)),
    ),
    points.map((at) => (puzzle) => draw(puzzle, at, WALL)),
    points.map((at) => (puzzle) => erase(puzzle, at)),
    point.map(
      ([x, y]) =>
        (puzzle) =>
          resize(puzzle, x + 1, y + 1),
    ),
    fc.tuple(fc.nat(), point).map(
      ([n, to]) =>
        (puzzle) =>
          moveMarker(puzzle, puzzle.level.markers[n % puzzle.level.markers.length], to),
    ),
    fc.nat().map((seed) => (puzzle) => generateWalls(puzzle, 'noise', { seed, density: 0.5 })),
    fc.constant(clearTiles),
  );
  forAll(400, levels(), fc.constantFrom(1, 2), fc.array(edit), (rows, footprint, edits) => {
    const bare = rows.map((row) => row.map((code) => code.replace('#', '.')));
    let puzzle = withRules(readPathery(patheryCode(bare)).puzzle, { footprint });
    for (const change of edits) {
      puzzle = change(puzzle);
      const { level, walls } = puzzle;
      const walled = [...walls.keys()].filter((cell) => walls[cell]);
      expect(walled.filter((cell) => !tileAt(level, cell).isBuildable)).toEqual([]);
      expect(towersOf(level, walls, footprint).length * footprint ** 2).toBe(walled.length);
      expect(level.markers.map(({ tile }) => TILES[tile].name)).toEqual(
        expect.arrayContaining(['start', 'goal']),
      );
      expect(samePuzzle(readLink(writeLink(puzzle)).puzzle, puzzle)).toBe(true);
    }
  });
});

it.each([
  ['s1 c1 t1 u1 f1', ''],
  ['s1 c2 f1', 'Checkpoint A is missing, and no letter may be skipped.'],
  ['s1 c2 c4 f1', 'Checkpoints A and C are missing, and no letter may be skipped.'],
  ['s1 t2 f1', 'Teleport 2 has no exit, so a walker who steps on it is lost.'],
  ['s1 u1 f1', 'Teleport 1 has no entrance, so its exit is never used.'],
])('says what the level "%s" lacks', (row, words) => {
  expect(describeMissing(levelOf(row).level).join(' ')).toBe(words);
});
