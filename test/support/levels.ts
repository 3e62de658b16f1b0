import fc from 'fast-check';
import { UNWEIGHTED } from '../../src/core/model/level.ts';
import { isTerrain, TILES } from '../../src/core/model/tiles.ts';

// Levels for tests, as rows of Pathery's tile codes, with "." for open ground and "#" for a wall.

export function tileRows(...rows) {
  return rows.map((row) => row.trim().split(/ +/));
}

/** A map code with its solution code, written without the product. */
export function patheryCode(rows, budget = 999) {
  let [entries, walls, gap] = ['', '', 0];
  rows.forEach((row, y) =>
    row.forEach((tile, x) => {
      if (tile === '#') walls += `${y},${x}.`;
      if (tile.length > 1) entries += `${gap || ''},${tile}.`;
      gap = tile.length > 1 ? 0 : gap + 1;
    }),
  );
  return `${rows[0].length}.${rows.length}.${budget}.A test's map...:${entries}\n.${walls || '.'}:`;
}

/** A puzzle as such rows. */
export function tileRowsOf({ level, walls }) {
  const codes = Array.from(walls, (wall, cell) =>
    wall ? '#' : (TILES[level.terrain?.[cell] ?? 0].codes[0] ?? '.'),
  );
  for (const { cell, tile } of level.markers) [codes[cell]] = TILES[tile].codes;
  return Array.from({ length: level.height }, () => codes.splice(0, level.width));
}

/** The cells of a puzzle's route by `walkByTable`, or null. */
export function cellsByTable(puzzle) {
  const walked = walkByTable(tileRowsOf(puzzle));
  return walked && walked.moves + walked.lanes.length;
}

export const EVERY_TILE = 'r1 p1 s1 s2 f1 c1 c1 c2 t1 u1 t1 u1 t2 u2 x1 x2 z5 z5 z5 # #'.split(' ');

/** Small levels with a start, a goal and some of `tiles`. */
export function levels(tiles = EVERY_TILE, side = 6) {
  const cells = fc.array(fc.tuple(fc.nat(), fc.constantFrom(...tiles)), { maxLength: 2 * side });
  return fc
    .tuple(
      fc.integer({ min: 2, max: side }),
      fc.integer({ min: 1, max: side }),
      cells,
      fc.nat(),
      fc.nat(),
    )
    .map(([width, height, placed, from, ahead]) => {
      const flat = Array(width * height).fill('.');
      for (const [at, tile] of placed) flat[at % flat.length] = tile;
      flat[from % flat.length] = 's1';
      flat[((from % flat.length) + 1 + (ahead % (flat.length - 1))) % flat.length] = 'f1';
      return Array.from({ length: height }, (_, y) => flat.slice(y * width, (y + 1) * width));
    });
}

/** Puzzles with any tiles of the table, under any rules, with a start and a goal that may share a cell. */
export function anyPuzzles(side = 7) {
  const tile = fc.oneof(fc.constantFrom(0, '#'), fc.nat(9), fc.nat(TILES.length - 1));
  return fc
    .record({
      width: fc.integer({ min: 1, max: side }),
      height: fc.integer({ min: 1, max: side }),
      tiles: fc.array(tile, { minLength: side * side, maxLength: side * side }),
      ends: fc.tuple(fc.nat(), fc.nat()),
      tieBreak: fc.constantFrom('any', 'clockwise'),
      breaks: fc.nat(2),
      budget: fc.option(fc.nat(1200)),
      footprint: fc.constantFrom(1, 2),
      against: fc.nat(2),
      isImproving: fc.boolean(),
    })
    .map(({ width, height, tiles, ends, tieBreak, ...rules }) => {
      const [start, goal] = ends.map((end) => end % (width * height));
      const flat = tiles
        .slice(0, width * height)
        .with(start, 0)
        .with(goal, 0);
      const ground = Uint8Array.from(flat, (id) => (id !== '#' && isTerrain(TILES[id]) ? id : 0));
      const markers = [
        { cell: start, tile: TILES.findIndex(({ symbol }) => symbol === 'S') },
        { cell: goal, tile: TILES.findIndex(({ symbol }) => symbol === 'F') },
        ...flat.flatMap((id, cell) =>
          id === '#' || isTerrain(TILES[id]) ? [] : [{ cell, tile: id }],
        ),
      ];
      return {
        level: {
          width,
          height,
          terrain: ground.some(Boolean) ? ground : null,
          markers,
          tieBreak,
          ...UNWEIGHTED,
        },
        walls: Uint8Array.from(flat, (id) => Number(id === '#')),
        rules: { ...rules, isChallenge: false },
      };
    });
}

const STEPS = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];

/**
 * Each lane's path as [x, y] pairs with the moves in all, or null. Unlike the product, it searches
 * backward: it relaxes a table of moves to go until that settles, and then follows the table.
 */
export function walkByTable(rows) {
  const cells = rows.flatMap((row, y) => row.map((tile, x) => ({ x, y, tile })));
  const all = (tile) => cells.filter((cell) => cell.tile === tile);
  const last = Math.max(
    0,
    ...cells.map(({ tile }) => (tile[0] === 'c' ? Number(tile.slice(1)) : 0)),
  );
  const checkpoints = Array.from({ length: last }, (_, at) => `c${at + 1}`);
  const walked = { lanes: [], moves: 0 };

  for (const lane of [1, 2].filter((number) => all(`s${number}`).length > 0)) {
    const onward = (cell, heading) =>
      STEPS.flatMap(([dx, dy], way) => {
        const next = cells.find(({ x, y }) => x === cell.x + dx && y === cell.y + dy);
        const isBlocked = !next || ['#', 'r1', `x${lane}`].includes(next.tile);
        return isBlocked || (cell.tile === 'z5' && way !== heading) ? [] : [[next, way]];
      });
    const path = [];
    const spent = [];
    let from = all(`s${lane}`);
    for (const target of [...(lane === 1 ? checkpoints : checkpoints.toReversed()), 'f1']) {
      const toGo = new Map(
        cells.map((cell) => [cell, Array(4).fill(cell.tile === target ? 0 : Infinity)]),
      );
      for (let isSettled = false; !isSettled;) {
        isSettled = true;
        for (const [cell, byHeading] of toGo) {
          for (const heading of byHeading.keys()) {
            const best =
              1 + Math.min(...onward(cell, heading).map(([next, way]) => toGo.get(next)[way]));
            if (best < byHeading[heading]) [byHeading[heading], isSettled] = [best, false];
          }
        }
      }
      const nearest = (options) =>
        options.find(
          (cell) => toGo.get(cell)[0] === Math.min(...options.map((other) => toGo.get(other)[0])),
        );
      let [cell, heading] = [nearest(from), 0];
      if (path.length === 0) path.push(cell);
      while (cell?.tile !== target) {
        const left = toGo.get(cell)?.[heading] ?? Infinity;
        if (left === Infinity) return null;
        [cell, heading] = onward(cell, heading).find(
          ([next, way]) => toGo.get(next)[way] === left - 1,
        );
        path.push(cell);
        walked.moves++;
        if (cell.tile[0] !== 't' || spent.includes(cell.tile)) continue;
        spent.push(cell.tile);
        path.push((cell = nearest(all(cell.tile.replace('t', 'u')))));
      }
      from = [cell];
    }
    walked.lanes.push(path.map(({ x, y }) => [x, y]));
  }
  return walked;
}

/** Either wall alone turns the walker onto a teleport with no exit. Both send it safely over the top. */
export const DEADLOCK = tileRows(
  '. . . . . . . . .',
  '. r1 r1 r1 r1 r1 r1 r1 .',
  's1 . # . . . # . f1',
  'r1 . t1 . r1 . t1 . r1',
);
