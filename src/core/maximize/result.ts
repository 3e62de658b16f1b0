import { levelLines } from '../formats/level-text/write-level.ts';
import { writeSolutionCode } from '../formats/write-pathery.ts';
import { artRows, levelRows } from '../formats/write.ts';
import { mazeOf } from '../model/classic.ts';
import { type Point, pointOf, pointsOf } from '../model/geometry.ts';
import { isClassic, isWeighted } from '../model/level.ts';
import { finish } from '../steps.ts';
import { type BuildCut, type BuildOrder, buildOrder } from './build-order.ts';
import { changesOf } from './improve.ts';
import { areWallsProved, type Incumbent, isLengthProved, usefulBound } from './incumbent.ts';
import { finishedPuzzle, type MaximizeRequest } from './request.ts';

/** What improving did to the user's maze. */
export interface MazeChanges {
  /** The length of its route before. */
  cellsBefore: number;
  /** Only with costs or diagonals: what that route cost. */
  costBefore?: number;
  /** The user's towers that are gone. */
  removed: Point[];
  /** The towers that are new. */
  placed: Point[];
}

/** An incumbent as the library returns it and the command line prints it. */
export interface MaximizeResult {
  width: number;
  height: number;
  cells: number;
  /** Summed over the lanes. `cells` is one more for each lane. */
  moves: number;
  /** What the moves cost. With costs or diagonals this is what is maximized, and otherwise it equals `moves`. */
  cost: number;
  /** Walls added, or towers if those are larger. In an improved maze, the user's count too. */
  walls: number;
  /** Those walls, or each tower's top left cell, in build order. */
  added: Point[];
  /** Null if every step of that order leaves a route. */
  buildCut: BuildCut | null;
  /** In cells, or a cost on a weighted level. Infinity where there is none, or on a level, none that is close enough to be of use. */
  upperBound: number;
  lengthProved: boolean;
  wallsProved: boolean;
  /** Rows of `#`, `.`, `S` and `F`, and of a level's other tiles. */
  maze: string[];
  /** The maze and its rules as level text, which can be an input. Present only if the rows cannot hold it all. */
  level?: string;
  /** The first lane's path. */
  path: Point[];
  lanes: Point[][];
  /** Only for a Pathery map: the solution code of all the walls. */
  solution?: string;
  /** Only for a maze that was improved. */
  changes?: MazeChanges;
  ms: number;
}

/** The build order is found when `added` is first read, since most reports of progress never need it. */
export function maximizeResult(
  request: MaximizeRequest,
  incumbent: Incumbent,
  ms: number,
): MaximizeResult {
  const { board, isPathery } = request;
  const { level, rules } = board;
  const { walls, route, added, upperBound } = incumbent;
  const isMaze = isClassic(level);
  const lanes = route.lanes.map(({ path }) => pointsOf(level, path));
  let order: BuildOrder | undefined;
  let towers: Point[] | undefined;
  const ordered = (): BuildOrder => (order ??= finish(buildOrder(board, walls)));
  return {
    width: level.width,
    height: level.height,
    cells: route.cells,
    moves: route.moves,
    cost: route.cost,
    walls: added,
    get added() {
      return (towers ??= ordered().steps.map(({ tower }) => pointOf(level, tower)));
    },
    get buildCut() {
      return ordered().cut;
    },
    upperBound: isMaze ? upperBound : (usefulBound(incumbent) ?? Infinity),
    lengthProved: isLengthProved(incumbent),
    wallsProved: areWallsProved(incumbent),
    maze: isMaze ? artRows(mazeOf({ level, walls })) : levelRows({ ...board, walls }, new Map()),
    ...(needsLevelText(request) && {
      level: levelLines(finishedPuzzle(request, incumbent)).join('\n'),
    }),
    path: lanes[0],
    lanes,
    ...(isPathery && { solution: writeSolutionCode(level, walls) }),
    ...(rules.isImproving && { changes: mazeChanges(request, walls) }),
    ms,
  };
}

export function needsLevelText({ board: { level, rules } }: MaximizeRequest): boolean {
  return !isClassic(level) || rules.footprint > 1;
}

function mazeChanges(request: MaximizeRequest, walls: Uint8Array): MazeChanges {
  const { removed, placed } = changesOf(request, walls);
  const pointsAt = (towers: number[]): Point[] =>
    towers.map((tower) => pointOf(request.board.level, tower));
  return {
    cellsBefore: request.resume.route.cells,
    ...(isWeighted(request.board.level) && { costBefore: request.resume.route.cost }),
    removed: pointsAt(removed),
    placed: pointsAt(placed),
  };
}
