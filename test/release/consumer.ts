// A program written against release 0.1.0. It is compiled against the built package, and never run.
import {
  emptyMaze,
  InputError,
  link,
  type LinkOptions,
  type Matrix,
  maximize,
  type MaximizeOptions,
  type MaximizeResult,
  type Maze,
  type MazeInput,
  METHOD_NAMES,
  type MethodName,
  nastyMaze,
  type Point,
  type Reading,
  readMaze,
  type ReadOptions,
  solution,
  solve,
  type SolveOptions,
  type SolveResult,
  type TextFormat,
  writeMaze,
} from 'mazebreak';

type OldPoint = [x: number, y: number];
type OldMatrix = readonly ArrayLike<number | boolean>[];
type OldInput = OldMaze | OldMatrix | string | Uint8Array;
type OldFormat = 'python' | 'java' | 'json' | 'judge' | 'art' | 'csv';
type OldMethod =
  | 'dijkstra'
  | 'each-wall'
  | 'each-cell'
  | 'each-cell-pruned'
  | 'two-sided'
  | 'bfs'
  | 'astar'
  | 'one-flag';

interface OldMaze {
  readonly width: number;
  readonly height: number;
  readonly walls: Uint8Array;
  readonly start: number;
  readonly goal: number;
}

interface OldReading {
  readonly maze: OldMaze;
  readonly breaks: number;
  readonly budget: number | null;
  readonly against: number;
  readonly rocks: Uint8Array | null;
  readonly form: string;
  readonly notices: string[];
}

interface OldSolveResult {
  width: number;
  height: number;
  breaks: number;
  cells: number | null;
  moves: number | null;
  path: OldPoint[];
  broken: OldPoint[];
  cellsWithoutBreak: number | null;
  breaksNeeded: number;
  ms: number;
  method?: OldMethod;
  searches?: number;
  states?: number;
  warning?: string;
}

interface OldMaximizeResult {
  width: number;
  height: number;
  cells: number;
  moves: number;
  walls: number;
  upperBound: number;
  lengthProved: boolean;
  wallsProved: boolean;
  maze: string[];
  path: OldPoint[];
  ms: number;
}

interface OldReadOptions {
  readonly start?: OldPoint | undefined;
  readonly goal?: OldPoint | undefined;
  readonly invert?: boolean | undefined;
  readonly scale?: number | undefined;
}

interface OldSolveOptions extends OldReadOptions {
  readonly breaks?: number | undefined;
  readonly method?: OldMethod | undefined;
}

interface OldLinkOptions extends OldReadOptions {
  readonly breaks?: number | undefined;
  readonly budget?: number | null | undefined;
  readonly against?: number | undefined;
}

interface OldMaximizeOptions extends OldReadOptions {
  readonly seconds?: number | undefined;
  readonly work?: number | undefined;
  readonly seed?: number | undefined;
  readonly budget?: number | null | undefined;
  readonly breaks?: number | undefined;
  readonly method?: 'best' | 'dfs' | undefined;
  readonly onProgress?: ((best: OldMaximizeResult) => void) | undefined;
}

/** Assignment alone would not miss an optional field, so this asks for each by name. */
type Fields<Now, Old> = Now & Record<Exclude<keyof Old, keyof Now>, 'is missing'>;

// Whatever a program could build is still taken.
export const inputs = {
  point: (old: OldPoint): Point => old,
  matrix: (old: OldMatrix): Matrix => old,
  maze: (old: OldMaze): Maze => old,
  input: (old: OldInput): MazeInput => old,
  format: (old: OldFormat): TextFormat => old,
  method: (old: OldMethod): MethodName => old,
  read: (old: OldReadOptions): Fields<ReadOptions, OldReadOptions> => old,
  solve: (old: OldSolveOptions): Fields<SolveOptions, OldSolveOptions> => old,
  link: (old: OldLinkOptions): Fields<LinkOptions, OldLinkOptions> => old,
  maximize: (old: OldMaximizeOptions): Fields<MaximizeOptions, OldMaximizeOptions> => old,
};

// Whatever it is given still fits where it used to.
export const results = {
  point: (now: Point): OldPoint => now,
  matrix: (now: Matrix): OldMatrix => now,
  maze: (now: Maze): OldMaze => now,
  method: (now: MethodName): OldMethod => now,
  reading: (now: Reading): OldReading => now,
  solve: (now: Pick<SolveResult, keyof OldSolveResult>): OldSolveResult => now,
  maximize: (now: MaximizeResult): OldMaximizeResult => now,
};

export const functions: {
  solve: (input: OldInput, options?: OldSolveOptions) => OldSolveResult;
  maximize: (input: OldInput, options?: OldMaximizeOptions) => OldMaximizeResult;
  link: (input: OldInput, options?: OldLinkOptions) => string;
  writeMaze: (input: OldInput, format: OldFormat, options?: OldSolveOptions) => string;
  readMaze: (input: string | Uint8Array, options?: OldReadOptions) => OldReading;
  emptyMaze: (width: number, height: number) => OldMaze;
  solution: (map: OldMatrix) => number | null;
  nastyMaze: (x1: number, y1: number, x2: number, y2: number, n: number) => OldMaximizeResult;
} = { solve, maximize, link, writeMaze, readMaze, emptyMaze, solution, nastyMaze };

export const methods: OldMethod[] = METHOD_NAMES;
export const error: Error = new InputError('Bad input.') satisfies InputError;

// The functions and the named types still fit each other.
const reading: Reading = readMaze('S#F', { start: [0, 0], goal: [2, 0], invert: false, scale: 1 });
const { maze, breaks, budget, against } = reading;
export const solved: SolveResult = solve(maze, { breaks, method: 'astar' });
export const longest: MaximizeResult = maximize(
  { width: 2, height: 1, walls: new Uint8Array(2), start: 0, goal: 1 },
  { budget, breaks: against, onProgress: (best: MaximizeResult) => best.cells },
);
export const hash: string = link({ ...emptyMaze(3, 3), goal: 4 }, { breaks, budget, against });

// These would compile if the types had decayed to `any`.
// @ts-expect-error A number is not a maze.
solve(1);
// @ts-expect-error There may be no route.
export const cells: number = solved.cells;
// @ts-expect-error There may be no rocks.
export const rocks: Uint8Array = reading.rocks;
