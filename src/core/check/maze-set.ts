// A set of mazes for a class: all different, of like difficulty, and with answers that cannot be copied from a neighbour.
import { InputError, option } from '../errors.ts';
import { generate, type GeneratorName } from '../model/generators.ts';
import type { Size } from '../model/geometry.ts';
import { emptyMaze, type Maze } from '../model/maze.ts';
import { Random } from '../random.ts';
import { shortestPath } from '../route/find-route.ts';
import { Trace } from '../route/trace.ts';
import { finish, type Steps } from '../steps.ts';
import { count, formatNumber } from '../words.ts';
import { type MistakeName, MISTAKES } from './mistakes.ts';
import { DIRECTIONS, type Flaws, lengthErrorOf, wrongSearch } from './wrong-search.ts';

export interface SetRequest extends Size {
  readonly kind: GeneratorName;
  readonly seed: number;
  readonly count: number;
  readonly breaks: number;
  /** A known mistake, which must give a wrong answer on every maze. */
  readonly trap: MistakeName | null;
}

/** A maze from corner to corner, with the cells of its shortest route. */
export interface SetMaze {
  readonly maze: Maze;
  readonly cells: number;
}

export const DEFAULT_SET: SetRequest = {
  kind: 'noise',
  width: 8,
  height: 8,
  seed: 1,
  count: 1,
  breaks: 1,
  trap: null,
};
export const MOST_MAZES = 1000;
const MOST_CELLS_IN_ALL = 1_000_000;

// These are judgements.
/** The search gives up after about this many visits to cells, which take a few seconds. It is a count, so a seed always gives the same set. */
const MOST_WORK = 6e7;
const WORK_PER_SEARCH = 150;
/** A wrong search is written to be read, and is so many times slower. */
const WRONG_SEARCH_SLOWNESS = 4;
/** The longest answer of a set is at most this many times its shortest. */
const WIDEST_SPREAD = 1.5;
/** No answer should be shared by more than the first of these shares of a set, and none may be by more than the second. */
const WANTED_SHARE = 1 / 4;
const MOST_SHARE = 2 / 3;
const NOISE_DENSITY = 0.33;
const MOST_CHANGES = 400;
const WEIGHT_OF_ANSWER = 10;
const LARGEST_SETBACK = 2;
/** Noise is changed until its route is one of this many steps longer than a straight one. */
const DETOURS = 4;

/** Throws an InputError that says which part of a request cannot be met. */
export function* mazeSet(request: SetRequest): Steps<SetMaze[]> {
  const { width, height, count: wanted } = request;
  if (width * height * wanted > MOST_CELLS_IN_ALL)
    throw new InputError(
      `A set may have ${formatNumber(MOST_CELLS_IN_ALL)} cells in all. Use fewer mazes or a smaller size.`,
    );
  const maker = new MazeMaker(request);
  const byAnswer = new Map<number, SetMaze[]>();
  const seen = new Set<string>();
  const isSpread = (set: readonly SetMaze[], share: number): boolean =>
    set.length === wanted && mostAlike(set) <= Math.ceil(share * wanted);
  let best: SetMaze[] = [];
  while (maker.work < MOST_WORK && !isSpread(best, WANTED_SHARE)) {
    const made = maker.next();
    yield width * height;
    const alike = (made && byAnswer.get(made.cells)) ?? [];
    if (!made || alike.length === wanted || seen.size === seen.add(made.maze.walls.join('')).size)
      continue;
    byAnswer.set(made.cells, [...alike, made]);
    if (seen.size >= wanted) best = mostSpread(byAnswer, wanted);
  }
  if (isSpread(best, MOST_SHARE)) return maker.random.shuffle(best);
  throw refusal(
    request,
    best.length === wanted ? null : Math.min(seen.size, mostSpread(byAnswer, wanted).length),
    maker.hasMetTheRest,
  );
}

function mostAlike(set: readonly SetMaze[]): number {
  const tally = new Map<number, number>();
  for (const { cells } of set) tally.set(cells, (tally.get(cells) ?? 0) + 1);
  return Math.max(0, ...tally.values());
}

/** From each range of answers that are alike enough, takes one maze of each answer in turn, and keeps the best such set. */
function mostSpread(byAnswer: ReadonlyMap<number, readonly SetMaze[]>, wanted: number): SetMaze[] {
  const answers = [...byAnswer.keys()].sort((a, b) => a - b);
  const sets = answers.map((least) =>
    answers
      .filter((cells) => cells >= least && cells <= WIDEST_SPREAD * least)
      .flatMap((cells) => (byAnswer.get(cells) ?? []).map((maze, turn) => ({ maze, turn })))
      .sort((a, b) => a.turn - b.turn)
      .slice(0, wanted)
      .map(({ maze }) => maze),
  );
  return sets.sort((a, b) => b.length - a.length || mostAlike(a) - mostAlike(b)).at(0) ?? [];
}

const WHY_NO_TRAP: Partial<Record<MistakeName, string>> = {
  'sides-swapped': 'It goes wrong only where the width and the height differ.',
  'must-break':
    'It goes wrong only where a break is of no use, and the mazes of a set are made to need their breaks.',
  'large-k-shortcut':
    'It goes wrong only where the start is walled in, and every maze of a set has a route without a break.',
};

/** `found` is null if there were enough mazes, but with answers too much alike. */
function refusal(
  { kind, width, height, breaks, trap, count: wanted }: SetRequest,
  found: number | null,
  hasMetTheRest: boolean,
): InputError {
  const mazes = `${width}×${height} ${kind}`;
  const advice = `Raise ${option('size')}, or change ${option('kind')}.`;
  if (found === null)
    return new InputError(`Too many ${mazes} mazes have the same answer. ${advice}`);
  if (found > 0)
    return new InputError(
      `Only ${count(found, `${mazes} maze`)} of like difficulty could be found, and not ${formatNumber(wanted)}. ${advice}`,
    );
  if (!trap || !hasMetTheRest)
    return new InputError(
      `No ${mazes} maze was found whose route a break shortens. Change ${option('size')} or ${option('kind')}, or set ${option('breaks')} to 0.`,
    );
  const reason = WHY_NO_TRAP[trap] ?? `Change ${option('size')} or ${option('breaks')}.`;
  return new InputError(
    `The mistake ${trap} gave the right answer on every ${mazes} maze that was tried with ${count(breaks, 'break')}. ${reason}`,
  );
}

/** The usual form of a mistake, with every order of the four directions, so that a trap does not depend on that order. */
function flawsOf(trap: MistakeName): Flaws[] {
  const { variants } = MISTAKES[trap];
  const [usual] = variants;
  const isReordered = (flaws: Flaws): boolean =>
    flaws.directions?.length === DIRECTIONS.length &&
    flaws.stack === usual.stack &&
    flaws.hasOneFlag === usual.hasOneFlag;
  return variants.filter((flaws) => flaws === usual || isReordered(flaws));
}

/** Makes one candidate after another, and counts its work. */
class MazeMaker {
  readonly random: Random;
  work = 0;
  /** Whether any maze has met the request but for its trap. */
  hasMetTheRest = false;
  private readonly request: SetRequest;
  private readonly board: Maze;
  private readonly flaws: readonly Flaws[];

  constructor(request: SetRequest) {
    this.request = request;
    this.random = new Random(request.seed);
    this.board = emptyMaze(request.width, request.height);
    this.flaws = request.trap ? flawsOf(request.trap) : [];
  }

  /** Null if this try does not meet the request. Only noise has no pattern that a change would spoil. */
  next(): SetMaze | null {
    const { request, random } = this;
    const maze = generate(this.board, request.kind, {
      seed: random.below(2 ** 31),
      density: NOISE_DENSITY,
    });
    let routes = this.routesOf(maze);
    if (!routes) return null;
    if (request.kind !== 'noise') return this.ifSuitable(maze, routes);

    // The shortest route through noise is nearly always straight, so walls are moved onto it.
    const wantedCells = maze.width + maze.height - 1 + 2 * (1 + random.below(DETOURS));
    // A winding route without breaks is the way to a long one with them.
    const merit = ({ best, unbroken }: Routes): number =>
      Math.min(unbroken.length, 2 * wantedCells) -
      WEIGHT_OF_ANSWER * Math.abs(best.length - wantedCells);
    for (let changes = 0; changes < MOST_CHANGES && this.work < MOST_WORK; changes++) {
      const suitable = routes.best.length >= wantedCells && this.ifSuitable(maze, routes);
      if (suitable) return suitable;
      const cell = random.below(2) ? random.pick(routes.best) : random.below(maze.walls.length);
      if (cell === maze.start || cell === maze.goal) continue;
      const walls = maze.walls.slice();
      walls[cell] ^= 1;
      const changed = this.routesOf({ ...maze, walls });
      if (!changed || merit(changed) < merit(routes) - random.below(LARGEST_SETBACK + 1)) continue;
      maze.walls.set(walls);
      routes = changed;
    }
    return this.ifSuitable(maze, routes);
  }

  /** Null unless there is a route without a break. */
  private routesOf(maze: Maze): Routes | null {
    const { breaks } = this.request;
    this.work += WORK_PER_SEARCH + maze.walls.length;
    const unbroken = finish(shortestPath(maze, 0));
    if (!unbroken || breaks === 0) return unbroken && { unbroken, best: unbroken };
    this.work += WORK_PER_SEARCH + maze.walls.length * this.planes;
    return { unbroken, best: finish(shortestPath(maze, breaks)) ?? unbroken };
  }

  private get planes(): number {
    const { width, height, breaks } = this.request;
    return 1 + Math.min(breaks, width + height);
  }

  private ifSuitable(maze: Maze, { unbroken, best }: Routes): SetMaze | null {
    const { breaks } = this.request;
    if (breaks > 0 && best.length === unbroken.length) return null;
    this.hasMetTheRest = true;
    const isWrong = (flaws: Flaws): boolean => {
      this.work += WRONG_SEARCH_SLOWNESS * (WORK_PER_SEARCH + maze.walls.length * this.planes);
      const path = finish(wrongSearch(flaws, { maze, breaks }, new Trace()));
      return !path || path.length + lengthErrorOf(flaws, { maze, breaks }) !== best.length;
    };
    return this.flaws.every(isWrong) ? { maze, cells: best.length } : null;
  }
}

interface Routes {
  readonly unbroken: Int32Array;
  /** The shortest within the breaks. */
  readonly best: Int32Array;
}
