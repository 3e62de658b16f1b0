import { lesser, sameBytes } from '../../../arrays.ts';
import { cellsOf, lanesOf, tilesByCell, tilesIn } from '../../../model/level.ts';
import type { Puzzle } from '../../../model/puzzle.ts';
import { type Tile, tileOf, TILES } from '../../../model/tiles.ts';
import { indexOfCell, layoutOf, padded, paddingOf } from '../../padded-grid.ts';
import type { Evaluator } from '../evaluator.ts';
import { BitboardField } from './bitboard-field.ts';
import { type DistanceField, laneGraph, NO_NODE, SIDES, UNREACHED } from './distance-field.ts';
import { QueueField } from './queue-field.ts';

/** Fitted to timings: a search expands about this many nodes in the time of one unit of work. */
const VISITS_PER_WORK = 12;

/** One search of the walker's, as the fields round the tiles where it begins, aims and is trapped. */
export interface Plan {
  from: DistanceField;
  target: DistanceField;
  /** The teleport that cut it short, if one did. The next plan then begins at that teleport's exit. */
  trap: DistanceField | null;
}

interface LaneFields {
  readonly start: DistanceField;
  readonly targets: readonly DistanceField[];
  /** By the number of a teleport. */
  readonly teleports: readonly { entrance: DistanceField; exit: DistanceField }[];
}

/**
 * The kernel for any level on which no wall is broken. Each target has a distance field, which the
 * walker goes down, so a teleport needs no new search, and two lanes with the same rocks share theirs.
 */
export class FieldEvaluator implements Evaluator {
  readonly layout: Uint8Array;
  /** Those of the last `score`, up to `planCount`. They are written over by the next. */
  readonly plans: Plan[] = [];
  planCount = 0;
  /** The moves of each leg in the last `score`, lane after lane. */
  readonly legs: Int32Array;
  readonly hasTeleports: boolean;
  private readonly fields: DistanceField[] = [];
  private readonly lanes: readonly LaneFields[];
  /** By node, the number of the teleport whose entrance it is, or 0. */
  private readonly entrances: Uint8Array;
  private readonly entranceNodes: readonly number[];
  /** By index, the last trace that listed it. */
  private readonly listedBy: Int32Array;
  private traces = 0;
  private listed = 0;
  private steps = 0;

  constructor(puzzle: Puzzle) {
    const { level } = puzzle;
    const grid = paddingOf(level);
    this.layout = layoutOf(puzzle);
    this.listedBy = new Int32Array(this.layout.length);
    const entranceTiles = tilesIn(level).filter(({ kind }) => kind === 'entrance');
    this.hasTeleports = entranceTiles.length > 0;

    const graphs: { neighbours: Int32Array; fields: Map<Tile, DistanceField> }[] = [];
    this.lanes = lanesOf(level).map((lane) => {
      const neighbours = laneGraph(puzzle, lane);
      const bytes = new Uint8Array(neighbours.buffer);
      const graph = graphs.find((other) =>
        sameBytes(new Uint8Array(other.neighbours.buffer), bytes),
      ) ?? {
        neighbours,
        fields: new Map<Tile, DistanceField>(),
      };
      graphs.push(graph);
      const fieldOf = (tile: Tile): DistanceField => {
        const sources = cellsOf(level, tile).map((cell) => indexOfCell(grid, cell));
        const field =
          graph.fields.get(tile) ??
          (BitboardField.fits(grid, neighbours)
            ? new BitboardField(grid, graph.neighbours, sources, this.layout)
            : new QueueField(graph.neighbours, sources, this.layout));
        if (!graph.fields.has(tile)) this.fields.push(field);
        graph.fields.set(tile, field);
        return field;
      };
      const teleports: LaneFields['teleports'][number][] = [];
      for (const tile of entranceTiles)
        teleports[tile.number] = {
          entrance: fieldOf(tile),
          exit: fieldOf(tileOf('exit', tile.number)),
        };
      return {
        start: fieldOf(tileOf('start', lane.number)),
        targets: lane.targets.map(fieldOf),
        teleports,
      };
    });

    this.legs = new Int32Array(this.lanes.flatMap(({ targets }) => targets).length);
    this.entrances = new Uint8Array(graphs[0].neighbours.length / SIDES);
    const numbers = tilesByCell(level).map((id) =>
      TILES[id].kind === 'entrance' ? TILES[id].number : 0,
    );
    // The padding is never stepped on, so its 1 does no harm.
    this.entrances.set(padded(grid, numbers));
    this.entranceNodes = entranceTiles
      .flatMap((tile) => cellsOf(level, tile))
      .map((cell) => indexOfCell(grid, cell));
  }

  load(layout: Uint8Array): void {
    this.layout.set(layout);
    for (const field of this.fields) field.load(layout);
  }

  toggle(index: number): void {
    const { fields } = this;
    this.layout[index] ^= 1;
    for (let at = 0; at < fields.length; at++) fields[at].toggle(index);
  }

  score(): number {
    return this.walk(null);
  }

  /** The score, or 0 as soon as the legs so far are more than `mostLoss` moves shorter than `usual`. */
  scoreUnlessBehind(usual: Int32Array, mostLoss: number): number {
    return this.walk(null, usual, mostLoss);
  }

  unbrokenScore(): number {
    return this.walk(null);
  }

  traceRoute(into: Int32Array): number {
    this.traces++;
    this.listed = 0;
    this.walk(into);
    return this.listed;
  }

  takeWork(): number {
    let visits = this.steps;
    this.steps = 0;
    for (const field of this.fields) {
      visits += field.visits;
      field.visits = 0;
    }
    return visits / VISITS_PER_WORK;
  }

  /** The same walk as `walkLevel`. */
  private walk(into: Int32Array | null, usual = this.legs, mostLoss = UNREACHED): number {
    const { entrances, legs } = this;
    let cells = 0;
    let legsDone = 0;
    let legMoves = 0;
    let loss = 0;
    this.planCount = 0;
    for (const { start, targets, teleports } of this.lanes) {
      let from = start;
      let node = NO_NODE;
      /** A bit for each teleport that is spent. Bit 0 stands for plain ground. */
      let spent = 1;
      cells++;
      for (let leg = 0; leg < targets.length;) {
        const target = targets[leg];
        const distances = target.complete();
        if (node === NO_NODE) node = nearest(from.sources, distances);
        if (distances[node] >= UNREACHED) return 0;
        if (into) this.list(node, target, into);
        const plan = (this.plans[this.planCount++] ??= { from, target, trap: null });
        plan.from = from;
        plan.target = target;
        plan.trap = null;

        const moves = distances[node];
        // Past the last trap that could be on the way, it only matters which tile is reached.
        const isEndKnown = target.sources.length === 1 || leg === targets.length - 1;
        const safeBelow = isEndKnown ? this.nearestTrap(distances, spent) : 1;
        for (; distances[node] > 0 && spent & (1 << entrances[node]); this.steps++) {
          node =
            distances[node] < safeBelow
              ? target.sources[0]
              : downhill(target.neighbours, distances, node);
        }
        legMoves += moves - distances[node];
        if (distances[node] === 0) {
          legs[legsDone] = legMoves;
          if ((loss += usual[legsDone++] - legMoves) > mostLoss) return 0;
          cells += legMoves;
          legMoves = 0;
          from = target;
          leg++;
        } else {
          spent |= 1 << entrances[node];
          plan.trap = teleports[entrances[node]].entrance;
          from = teleports[entrances[node]].exit;
          node = NO_NODE;
        }
      }
    }
    return cells;
  }

  /** The least distance of an entrance that is not spent. */
  private nearestTrap(distances: Int32Array, spent: number): number {
    const { entrances, entranceNodes } = this;
    let least = UNREACHED;
    for (let at = 0; at < entranceNodes.length; at++) {
      const node = entranceNodes[at];
      if (!(spent & (1 << entrances[node]))) least = lesser(least, distances[node]);
    }
    return least;
  }

  private list(first: number, target: DistanceField, into: Int32Array): void {
    const { listedBy, traces } = this;
    const distances = target.complete();
    this.steps += distances[first];
    for (let node = first; ; node = downhill(target.neighbours, distances, node)) {
      if (node < listedBy.length && listedBy[node] !== traces) {
        listedBy[node] = traces;
        into[this.listed++] = node;
      }
      if (distances[node] === 0) return;
    }
  }
}

/** The first of the nearest sources, or `NO_NODE` if there is none. */
export function nearest(sources: readonly number[], distances: Int32Array): number {
  let best = NO_NODE;
  for (let at = 0; at < sources.length; at++)
    if (distances[sources[at]] < distances[best]) best = sources[at];
  return best;
}

function downhill(neighbours: Int32Array, distances: Int32Array, node: number): number {
  let side = SIDES * node;
  while (distances[neighbours[side]] >= distances[node]) side++;
  return neighbours[side];
}
