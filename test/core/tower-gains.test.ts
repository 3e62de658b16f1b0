import fc from 'fast-check';
import { expect, it } from 'vitest';
import { towerGains } from '../../src/core/explain/tower-gains.ts';
import { SEALS } from '../../src/core/explain/wall-gains.ts';
import { readPathery } from '../../src/core/formats/pathery.ts';
import { puzzleOf } from '../../src/core/model/maze.ts';
import { withRules } from '../../src/core/model/puzzle.ts';
import { finish } from '../../src/core/steps.ts';
import { levels, patheryCode, walkByTable } from '../support/levels.ts';
import { forAll, mazes } from '../support/mazes.ts';
import { plainLength, walkerLength, withCells } from '../support/oracles.ts';

/** The rows with one more tower, or null where it does not fit. */
function withTower(rows, left, top, side) {
  const built = rows.map((row) => [...row]);
  for (let y = top; y < top + side; y++) {
    for (let x = left; x < left + side; x++) {
      if (built[y]?.[x] !== '.') return null;
      built[y][x] = '#';
    }
  }
  return built;
}

it('tells for every tower on any level what building it and walking again tells', () => {
  const seen = { shorter: 0, offTheRoute: 0, seals: 0 };
  const anyLevel = fc.oneof(levels(), levels(['t1', 'u1', 't1', 'u1', 'r1']));
  forAll(500, anyLevel, fc.constantFrom(1, 1, 2), (rows, footprint) => {
    const before = walkByTable(rows);
    const gainAt = (x, y) => {
      const built = withTower(rows, x, y, footprint);
      if (!built) return 0;
      const after = walkByTable(built);
      const gain = after ? after.moves - before.moves : SEALS;
      const isOnRoute = before.lanes.flat().some((point) => point[0] === x && point[1] === y);
      if (gain === SEALS) seen.seals++;
      else if (gain < 0) seen.shorter++;
      if (gain !== 0 && footprint === 1 && !isOnRoute) seen.offTheRoute++;
      return gain;
    };
    const expected = before && rows.flatMap((row, y) => row.map((_, x) => gainAt(x, y)));
    const { puzzle } = readPathery(patheryCode(rows));
    const gains = finish(towerGains(withRules(puzzle, { footprint })));
    expect(gains && Array.from(gains)).toEqual(expected);
  });
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(3);
});

it('tells the same of 2×2 towers against a walker who breaks walls', () => {
  forAll(200, mazes({ min: 2, width: 7, density: 0.25 }), fc.nat(2), (maze, against) => {
    const { width, walls, start, goal } = maze;
    const gainAt = (_, cell) => {
      const cells = [cell, cell + 1, cell + width, cell + width + 1];
      const isFree = (under) => walls[under] === 0 && under !== start && under !== goal;
      if ((cell + 1) % width === 0 || !cells.every(isFree)) return 0;
      const built = { ...maze, walls: withCells(walls, cells, 1) };
      return plainLength(built) === null
        ? SEALS
        : walkerLength(built, against) - walkerLength(maze, against);
    };
    const expected = plainLength(maze) === null ? null : Int32Array.from(walls, gainAt);
    expect(finish(towerGains(puzzleOf(maze, { against, footprint: 2 })))).toEqual(expected);
  });
});
