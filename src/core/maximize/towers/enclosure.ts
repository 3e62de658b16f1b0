import { cellsOf, lanesOf, tilesIn } from '../../model/level.ts';
import { type Tile, tileOf } from '../../model/tiles.ts';
import { laneGraph, NO_NODE, SIDES } from '../../route/kernels/fields/lane-graph.ts';
import { columnOf, indexOfCell, layoutOf, rowOf } from '../../route/padded-grid.ts';
import { type TowerSearch } from './tower-search.ts';

// These are judgements, and `npm run bench -- levels` shows a change.
/** Up to this share of the stops is left to fall on either side, since some cost more to reach than they gain. */
const MOST_LEFT_OUT = 0.25;
/** A step of the tree costs up to this much more at random, and away from the rim. */
const MOST_NOISE = 3;
const MOST_RIM_PULL = 4;
/** The chance that a teleport's two ends are put on opposite sides. */
const TELEPORT_SHARE = 0.7;

export interface Enclosure {
  /** They have no door yet, and may cut off other stops too. */
  readonly walls: readonly number[];
  /** How many legs would pass the door. */
  readonly crossings: number;
}

/**
 * Builds the shape that record mazes have. Every second checkpoint is joined into one tree with a
 * wall round it, so each leg has to pass its one door. Annealing then draws that door out into a
 * corridor, whose every cell counts once for each leg.
 *
 *     S . . . . . . . . .      The walker goes in for A, out for B,
 *     . # # # . b . # # .      in for C, and out for the goal.
 *     . # a . # # # . c #
 *     . . # . . . . . # .
 *     . . . # # . # # . F
 */
export class Enclosures {
  /** The nodes that were searched, for the caller to count as work and to reset. */
  visits = 0;
  private readonly search: TowerSearch;
  private readonly neighbours: Int32Array;
  private readonly layout: Uint8Array;
  /** The nodes of the first lane's start, and of each of its targets. */
  private readonly stops: readonly number[][];
  /** For each teleport, the nodes of its entrance and of its exit. */
  private readonly teleports: readonly number[][][];

  constructor(search: TowerSearch) {
    const { puzzle, grid } = search;
    const [lane] = lanesOf(puzzle.level);
    this.search = search;
    this.neighbours = laneGraph(puzzle, lane);
    this.layout = layoutOf(puzzle);
    const nodesOf = (tile: Tile): number[] =>
      cellsOf(puzzle.level, tile).map((cell) => indexOfCell(grid, cell));
    this.stops = [tileOf('start', lane.number), ...lane.targets].map(nodesOf);
    this.teleports = tilesIn(puzzle.level)
      .filter(({ kind }) => kind === 'entrance')
      .map((entrance) => [entrance, tileOf('exit', entrance.number)].map(nodesOf));
  }

  next(): Enclosure {
    const { layout, stops, teleports } = this;
    const { random, isSite } = this.search;
    const [parity, leftOut] = [random.below(2), MOST_LEFT_OUT * random.fraction()];
    const isKept = (): boolean => random.fraction() >= leftOut;
    const terminals: number[][] = [[], []];
    stops.filter(isKept).forEach((nodes, at) => terminals[(at + parity) % 2].push(...nodes));
    // A teleport from one side to the other sends the walker through the door once more.
    for (const pair of teleports.filter(() => random.fraction() < TELEPORT_SHARE))
      random.shuffle([...pair]).forEach((nodes, side) => terminals[side].push(...nodes));

    const [inside] = this.growTrees(terminals);
    const walls = new Set<number>();
    // Ground that takes no wall is taken in, and the loop then comes to it too.
    for (const node of inside) {
      for (const beside of this.beside(node)) {
        if (inside.has(beside) || layout[beside]) continue;
        if (isSite[beside]) walls.add(beside);
        else inside.add(beside);
      }
    }
    const isInside = stops.map((nodes) => nodes.some((node) => inside.has(node)));
    const crossings = isInside.filter((each, at) => at > 0 && each !== isInside[at - 1]).length;
    return { walls: [...walls], crossings };
  }

  private beside(node: number): Int32Array {
    return this.neighbours.subarray(SIDES * node, SIDES * (node + 1));
  }

  /** Two trees take turns to reach their nearest terminal, and keep a wall's room from each other. */
  private growTrees(terminals: readonly number[][]): Set<number>[] {
    const { random } = this.search;
    const costs = this.randomCosts(this.neighbours.length / SIDES);
    const trees = terminals.map((nodes) => new Set(nodes.length > 0 ? [random.pick(nodes)] : []));
    const waiting = terminals.map(
      (nodes, side) => new Set(nodes.filter((node) => !trees[side].has(node))),
    );
    const isAvoidedBy = terminals.map(() => costs.map((_, node) => this.layout[node] ?? 0));
    const claim = (node: number, side: number): void => {
      isAvoidedBy[1 - side][node] = 1;
      for (const beside of this.beside(node)) isAvoidedBy[1 - side][beside] = 1;
    };
    terminals.forEach((nodes, side) => nodes.forEach((node) => claim(node, side)));
    for (let side = 0; waiting[0].size + waiting[1].size > 0; side = 1 - side) {
      const branch = this.branchFrom(trees[side], waiting[side], isAvoidedBy[side], costs);
      if (branch.length === 0) waiting[side].clear();
      for (const node of branch) {
        trees[side].add(node);
        waiting[side].delete(node);
        claim(node, side);
      }
    }
    return trees;
  }

  /** The cheapest way from a tree to a terminal, by Dijkstra's search with a bucket for each cost. Empty if there is none. */
  private branchFrom(
    tree: Set<number>,
    terminals: Set<number>,
    isAvoided: Uint8Array,
    costs: Uint8Array,
  ): number[] {
    const { neighbours } = this;
    const parents = new Int32Array(costs.length).fill(NO_NODE);
    for (const node of tree) parents[node] = node;
    const buckets: number[][] = [[...tree]];
    for (let cost = 0; cost < buckets.length && terminals.size > 0; cost++) {
      for (const node of buckets[cost] ?? []) {
        if (terminals.has(node)) {
          const branch: number[] = [];
          for (let back = node; !tree.has(back); back = parents[back]) branch.push(back);
          return branch;
        }
        this.visits++;
        for (let side = 0; side < SIDES; side++) {
          const next = neighbours[SIDES * node + side];
          if (isAvoided[next] || parents[next] !== NO_NODE) continue;
          parents[next] = node;
          (buckets[cost + costs[next]] ??= []).push(next);
        }
      }
    }
    return [];
  }

  /** Along the rim a tree needs half the walls, and leaves the corridor more room. */
  private randomCosts(nodeCount: number): Uint8Array {
    const { random, grid } = this.search;
    const pull = random.below(MOST_RIM_PULL + 1);
    return new Uint8Array(nodeCount).map((_, node) => {
      const [x, y] = [columnOf(grid, node), rowOf(grid, node)];
      const isOnRim = Math.min(x, y, grid.width - 1 - x, grid.height - 1 - y) === 0;
      return 1 + random.below(MOST_NOISE) + (isOnRim ? 0 : pull);
    });
  }
}
