import { artRows, levelRows } from '../core/formats/rows.ts';
import { writeSolutionCode } from '../core/formats/write-pathery.ts';
import { lossesIn, writeText } from '../core/formats/write-text.ts';
import {
  type BuildCut,
  type BuildOrder,
  buildOrder,
} from '../core/maximize/build-order/build-order.ts';
import {
  areWallsProved,
  type Evidence,
  type Incumbent,
  isLengthProved,
  usefulBound,
} from '../core/maximize/incumbent.ts';
import { changesOf, type Question } from '../core/maximize/question.ts';
import { type Point, pointOf, pointsOf } from '../core/model/geometry.ts';
import { kindOf } from '../core/model/kind.ts';
import { mazeOf } from '../core/model/maze.ts';
import { type Puzzle, towersPlaced, withRules } from '../core/model/puzzle.ts';
import { wallsAdded } from '../core/model/towers.ts';
import { finish } from '../core/steps.ts';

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
  /** What each of those two proofs rests on, or null where there is none. */
  proof: { length: Evidence | null; walls: Evidence | null };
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
  /** What was assumed on the way, for the user to see. */
  notices: string[];
}

/** A question as a call has put it. */
export interface MaximizeRequest extends Question {
  readonly notices: string[];
  /** The time of the call, by `performance.now()`. */
  readonly began: number;
}

/** Unless it is given, the build order is found when `added` is first read, since most reports of progress never need it. The same goes for the route. */
export function maximizeResult(
  request: MaximizeRequest,
  incumbent: Incumbent,
  order?: BuildOrder,
): MaximizeResult {
  const { board, notices, began } = request;
  const { level, rules } = board;
  const { walls, route, added, upperBound } = incumbent;
  const isMaze = kindOf(board).isClassic;
  const finished = kindOf(board).hasPlainWalls ? null : finishedPuzzle(board, walls);
  let lanes: Point[][] | undefined;
  const walked = (): Point[][] => (lanes ??= route.lanes.map(({ path }) => pointsOf(level, path)));
  let towers: Point[] | undefined;
  const ordered = (): BuildOrder =>
    (order ??= finish(buildOrder(board, incumbent, { samples: false })));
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
    proof: {
      length: isLengthProved(incumbent) ? incumbent.lengthEvidence : null,
      walls: areWallsProved(incumbent) ? incumbent.wallEvidence : null,
    },
    maze: isMaze ? artRows(mazeOf({ level, walls })) : levelRows({ ...board, walls }, new Map()),
    ...(finished && { level: writeText(finished, 'level').trimEnd() }),
    get path() {
      return walked()[0];
    },
    get lanes() {
      return walked();
    },
    ...(board.mapCode && { solution: writeSolutionCode(level, walls) }),
    ...((rules.isImproving || request.first.added > 0) && { changes: mazeChanges(request, walls) }),
    ms: performance.now() - began,
    notices: finished ? [...notices, ...lossesIn(finished, 'level')] : notices,
  };
}

/** The finished maze, whose budget goes on counting the added towers. On a Pathery map it counts those that stood too. */
function finishedPuzzle(board: Puzzle, walls: Uint8Array): Puzzle {
  const { budget } = board.rules;
  if (budget !== null && board.mapCode)
    return withRules(
      { ...board, walls },
      { budget: budget + towersPlaced(board), isImproving: true },
    );
  const counted = wallsAdded(board.walls, walls);
  return withRules({ ...board, walls, counted }, { isImproving: false });
}

function mazeChanges(request: MaximizeRequest, walls: Uint8Array): MazeChanges {
  const { removed, placed } = changesOf(request, walls);
  const pointsAt = (towers: number[]): Point[] =>
    towers.map((tower) => pointOf(request.board.level, tower));
  return {
    cellsBefore: request.first.route.cells,
    ...(kindOf(request.board).isWeighted && { costBefore: request.first.route.cost }),
    removed: pointsAt(removed),
    placed: pointsAt(placed),
  };
}
