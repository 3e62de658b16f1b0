import { lanesOf, type Level, maySqueeze, tilesByCell } from '../../../model/level.ts';
import { type Tile, tileOf, TILES } from '../../../model/tiles.ts';
import { columnOf, layoutOf, padded, type PaddedGrid, rowOf } from '../../../route/padded-grid.ts';
import { metered, type Steps } from '../../../steps.ts';
import { isLengthProved } from '../../incumbent.ts';
import { FIRST, type Strategy } from '../../portfolio.ts';
import type { PlacementSearch } from '../placement-search.ts';
import { randomBands } from './bands.ts';
import { flood } from './flood.ts';
import { Snake, type SnakePlan } from './snake.ts';
import { withoutSpareTowers } from './spare-towers.ts';
import { TreeGrower } from './tree-grower.ts';

// These are judgements, and `npm run bench -- floors` shows a change.
/** The best of many tries rises ever more slowly, so the share has fallen to half after this much work for each site. */
const SHARE = 4;
const WORK_TO_HALF_SHARE = 150;
/** Annealing has no hope of filling a board of more sites, so there the share stays. */
const MOST_SITES_TO_ANNEAL = 2500;
/** Annealing soon beats fences of this few towers, and further tries only slow it. `npm run bench -- levels` shows a change. */
const MOST_TOWERS_FOR_ANNEALING_ALONE = 50;
/** The first designs share this much work, but one is always finished. */
const FIRST_WORK = 3e6;
/** Some towers turn out to be spare, so a snake goes on past the budget. */
const TOWERS_PER_BUDGET = 2;
const TRIES_TO_SPEND = 3;
/** An estimate of the indices that are flooded in the time of one unit of work. */
const INDICES_PER_WORK = 4;
const WORK_FOR_BANDS = 3000;
/** A long lag suits 2×2 towers among rocks, and a short one suits bare ground. */
const LONGEST_LAG = 3;
/** Every pattern repeats after this many lines. */
const PHASES = 24;

/** One way to fence a board. */
interface Design {
  /** Whether the snake sets out from the goal. */
  readonly isReversed: boolean;
  /** Whether it stays near its own end, as suits a budget, or first goes as far from the other end as it can. */
  readonly staysNear: boolean;
  /** How its fences run: on the diagonals, in squares round one end, or all in one direction. */
  readonly lines: 'diagonals' | 'squares' | 'rows' | 'columns';
  readonly lag: number;
  /** With one, the fences follow a regular pattern, which wastes the fewest walls on bare ground. */
  readonly phase: number | null;
  /** Whether thick walls first part the board into bands. */
  readonly hasBands: boolean;
  /** Whether every leg is made to walk all of it. Otherwise it joins two stops, and passes the others on its way. */
  readonly joinsStops: boolean;
}

/** The designs that are most often the best, in that order. */
function firstDesigns(search: PlacementSearch): Design[] {
  const { rules, kind, budget, expectedTowers, puzzle } = search;
  const isLimited = budget <= expectedTowers;
  const freehand = { phase: null, lag: rules.footprint > 1 ? LONGEST_LAG : 0 };
  const usual: Design = {
    isReversed: false,
    staysNear: isLimited,
    lines: maySqueeze(puzzle.level) ? 'squares' : 'diagonals',
    // A pattern cannot lead the snake round tiles.
    ...(kind.hasClassicTiles ? { lag: 0, phase: 1 } : freehand),
    hasBands: rules.against > 0 && !isLimited,
    joinsStops: false,
  };
  const others: (Partial<Design> | false)[] = [
    !kind.hasClassicTiles && { joinsStops: true },
    usual.hasBands && { hasBands: false },
    kind.hasClassicTiles ? freehand : { isReversed: true },
    { isReversed: true, phase: 0 },
    isLimited && { staysNear: false },
    { lines: 'squares', phase: null, lag: rules.footprint - 1 },
  ];
  return [...zigzags(search), {}, ...others.filter((other) => other !== false)].map((other) => ({
    ...usual,
    ...other,
  }));
}

/** A walker who cuts corners saves something at every bend, so there the fences with the fewest bends go first. */
function zigzags({ puzzle, rules }: PlacementSearch): Partial<Design>[] {
  if (puzzle.level.cutCorners === 0) return [];
  return (['rows', 'columns'] as const).map((lines) => ({
    lines,
    staysNear: true,
    phase: rules.footprint,
    lag: 0,
    hasBands: false,
  }));
}

function randomLines({ random, rules, puzzle: { level } }: PlacementSearch): Design['lines'] {
  if (level.cutCorners === 0)
    return random.below(rules.against > 0 ? 2 : 5) === 0 ? 'squares' : 'diagonals';
  return random.pick(['rows', 'columns', 'squares', maySqueeze(level) ? 'squares' : 'diagonals']);
}

function randomDesign(search: PlacementSearch): Design {
  const { random, rules, budget, expectedTowers } = search;
  const phase = random.below(2) === 0 ? null : random.below(PHASES);
  return {
    isReversed: random.below(2) === 0,
    staysNear: random.below(4) < (budget <= expectedTowers ? 3 : 1),
    lines: randomLines(search),
    lag: rules.footprint > 1 && phase === null ? random.below(LONGEST_LAG + 1) : 0,
    phase,
    hasBands: rules.against > 0 && random.below(4) > 0,
    joinsStops: random.below(4) > 0,
  };
}

/** A good maze on any level and under any rules, in time that is linear in the board. */
export const firstFencesStrategy: Strategy<PlacementSearch> = {
  share: (search) => (search.budget > 0 && !isLengthProved(search.incumbent) ? FIRST : 0),
  *run(search) {
    const { threadIndex, threadCount } = search.settings;
    const builder = new FenceBuilder(search);
    const designs = firstDesigns(search).filter((_, at) => at % threadCount === threadIndex);
    let work = 0;
    for (const design of designs) {
      const sites = yield* metered(builder.build(design), (done) => (work += done));
      if (sites) yield* metered(search.trySites(sites), (done) => (work += done));
      if (work > FIRST_WORK && search.incumbent.added > 0) return;
    }
  },
};

export const moreFencesStrategy: Strategy<PlacementSearch> = {
  share(search, work) {
    const { sites, budget } = search;
    if (sites.length > MOST_SITES_TO_ANNEAL) return search.unlessProved(SHARE * 3);
    if (budget <= MOST_TOWERS_FOR_ANNEALING_ALONE) return 0;
    return search.unlessProved(SHARE / (1 + work / (WORK_TO_HALF_SHARE * sites.length)));
  },
  *run(search) {
    for (const builder = new FenceBuilder(search); ;) {
      const sites = yield* builder.build();
      if (sites) yield* search.trySites(sites);
    }
  },
};

/** Builds mazes of one long corridor, which every leg must walk. */
export class FenceBuilder {
  private readonly search: PlacementSearch;
  private readonly layout: Uint8Array;
  private readonly isAvoided: Uint8Array;
  private readonly grower: TreeGrower;
  private readonly stops: readonly number[][];

  constructor(search: PlacementSearch) {
    const { puzzle, grid } = search;
    this.search = search;
    this.layout = layoutOf(puzzle);
    const isHazard = TILES.map(({ kind }) =>
      Number(kind === 'entrance' || kind === 'ice' || kind === 'rock'),
    );
    this.isAvoided = padded(
      grid,
      tilesByCell(puzzle.level).map((id) => isHazard[id]),
    );
    this.grower = new TreeGrower(search);
    this.stops = sidesOfStops(puzzle.level).map((tiles) =>
      tiles.flatMap((tile) => this.grower.nodesOf(tile)),
    );
  }

  /** The sites of a maze within the budget, which may yet leave no route. Null if this try came to nothing. */
  *build(design = randomDesign(this.search)): Steps<number[] | null> {
    const { search, stops, isAvoided } = this;
    const { offsets, budget, rules } = search;
    search.activity = { task: 'fence', box: null };
    const ends = design.joinsStops ? yield* this.ends() : stops.map((nodes) => nodes.slice(0, 1));
    const [sources, targets] = design.isReversed ? ends.toReversed() : ends;
    const bands = design.hasBands ? randomBands(search, stops[0][0], stops[1][0]) : [];
    const layout = this.layout.slice();
    for (const site of bands) for (const offset of offsets) layout[site + offset] = 1;
    const guide = this.guideFor(design, layout, sources, targets);
    yield layout.length / INDICES_PER_WORK + (design.hasBands ? WORK_FOR_BANDS : 0);
    if (bands.length > budget) return null;

    const mostTowers = TOWERS_PER_BUDGET * (budget - bands.length);
    const snake = yield* new Snake(search, {
      layout,
      isAvoided,
      sources,
      targets,
      ...guide,
      lag: design.lag,
      mostTowers,
    }).grow();
    if (!snake) return null;
    const left = budget - bands.length;
    // Against breaks, a wall that parts nothing still takes a break to pass.
    if (rules.against > 0 && snake.towers.length <= left) return [...bands, ...snake.towers];
    const zones = [sources, snake.corridor, targets] as const;
    let towers: number[] = [];
    // Which towers are spare depends on where the corridor ends, so it takes a few tries to spend the budget.
    for (let built = snake.towers.length, tries = 0; tries < TRIES_TO_SPEND; tries++) {
      towers = withoutSpareTowers(search, layout, snake.towers.slice(0, built), zones);
      yield layout.length / INDICES_PER_WORK;
      const excess = towers.length - left;
      if (excess === 0 || (excess < 0 && built >= snake.towers.length)) break;
      built = tries === 0 ? snake.towers.indexOf(towers[left]) : built - excess;
    }
    return [...bands, ...towers].slice(0, budget);
  }

  /** The stops on each side, joined into a tree if they must be able to reach each other. */
  private *ends(): Steps<number[][]> {
    const { stops, grower } = this;
    if (stops.every((nodes) => nodes.length === 1)) return [...stops];
    const trees = grower.grow(stops);
    yield grower.takeWork();
    // Ice has a second node, past the indices.
    return trees.map((tree) => [...tree].filter((node) => node < this.layout.length));
  }

  private guideFor(
    design: Design,
    layout: Uint8Array,
    sources: number[],
    targets: number[],
  ): Pick<SnakePlan, 'priorities' | 'pattern'> {
    const { staysNear, lines, phase } = design;
    const isStraight = lines !== 'diagonals';
    const { grid, rules } = this.search;
    const [from, other] = staysNear ? [sources, targets] : [targets, sources];
    const closed = layout.slice();
    if (other.length > 1) for (const index of other) closed[index] = 1;
    const priorities =
      lines === 'rows' || lines === 'columns'
        ? linesFrom(grid, from[0], lines === 'rows' ? rowOf : columnOf)
        : flood(grid, closed, from, isStraight);
    const period = rules.footprint + (isStraight ? 1 : 2);
    const pattern = new Uint8Array(layout.length);
    for (let index = 0; index < layout.length && phase !== null; index++) {
      const line = priorities[index] + phase;
      if (isStraight || rules.footprint === 1)
        pattern[index] = Number(line % period < rules.footprint);
      // A diagonal fence of 2×2 towers covers all of one line, and every second cell of the lines on either side.
      else
        pattern[index] =
          line & 1 ? Number((line & 3) === 1) : ((index % grid.stride) + ((line + 2) >> 2)) & 1;
    }
    for (let index = 0; index < layout.length; index++)
      priorities[index] =
        (staysNear ? -priorities[index] : priorities[index]) - period * pattern[index];
    return { priorities, pattern };
  }
}

/** By index, how many rows, or columns, it is from the first. */
function linesFrom(grid: PaddedGrid, first: number, lineOf: typeof rowOf): Int32Array {
  return new Int32Array(grid.rock.length).map((_, index) =>
    Math.abs(lineOf(grid, index) - lineOf(grid, first)),
  );
}

/** The starts and targets in two groups, so that as many legs as may go from one to the other. */
function sidesOfStops(level: Level): Tile[][] {
  const sideOf = new Map<Tile, number>();
  for (const { number, targets } of lanesOf(level)) {
    const startSide = 1 - (sideOf.get(targets[0]) ?? 1);
    [tileOf('start', number), ...targets].forEach((tile, at) =>
      sideOf.set(tile, sideOf.get(tile) ?? (startSide + at) % 2),
    );
  }
  return [0, 1].map((side) => [...sideOf.keys()].filter((tile) => sideOf.get(tile) === side));
}
