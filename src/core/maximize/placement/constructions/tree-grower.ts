import { cellsOf, lanesOf, maySqueeze } from '../../../model/level.ts';
import { type Tile } from '../../../model/tiles.ts';
import { laneGraph, NO_NODE, SIDES } from '../../../route/kernels/fields/distance-field.ts';
import {
  columnOf,
  cornersOf,
  indexOfCell,
  layoutOf,
  offsetsWithin,
  rowOf,
} from '../../../route/padded-grid.ts';
import { type PlacementSearch } from '../placement-search.ts';

// These are judgements, and `npm run bench -- levels` shows a change.
/** A step of a tree costs up to this much more at random, and away from the rim. */
const MOST_NOISE = 3;
const MOST_RIM_PULL = 4;
/** An estimate of the nodes that are searched in the time of one unit of work. */
const VISITS_PER_WORK = 2;

/** Joins two groups of a level's tiles into two random trees that do not touch. A tree is a set of nodes. */
export class TreeGrower {
  private readonly search: PlacementSearch;
  private graph: Int32Array | null = null;
  private readonly layout: Uint8Array;
  /** From a node to the further cells that a large tower may need. */
  private readonly towerRoom: readonly number[];
  private visits = 0;

  constructor(search: PlacementSearch) {
    const { puzzle } = search;
    this.search = search;
    this.layout = layoutOf(puzzle);
    const reach = puzzle.rules.footprint > 1 ? puzzle.rules.footprint + 1 : 0;
    this.towerRoom = offsetsWithin(search.grid, reach);
  }

  /** It is made on first use, since most mazes need no tree. */
  private get neighbours(): Int32Array {
    const { puzzle } = this.search;
    return (this.graph ??= laneGraph(puzzle, lanesOf(puzzle.level)[0]));
  }

  nodesOf(tile: Tile): number[] {
    const { puzzle, grid } = this.search;
    return cellsOf(puzzle.level, tile).map((cell) => indexOfCell(grid, cell));
  }

  /** The work done since the last call. */
  takeWork(): number {
    const work = this.layout.length + this.visits / VISITS_PER_WORK;
    this.visits = 0;
    return work;
  }

  /** The sites that part some nodes from all the rest. */
  wallsRound(nodes: Iterable<number>): number[] {
    const inside = this.withGroundBeside(nodes);
    const walls = new Set<number>();
    for (const node of inside) {
      for (const beside of this.beside(node))
        if (!inside.has(beside) && !this.layout[beside]) walls.add(beside);
    }
    return [...walls];
  }

  /** Ground that takes no wall cannot be parted from a node beside it, so it is taken in, and the loop comes to it too. */
  private withGroundBeside(nodes: Iterable<number>): Set<number> {
    const { offsets, isSite } = this.search;
    const inside = new Set(nodes);
    for (const node of inside) {
      for (const beside of this.beside(node))
        if (!this.layout[beside] && !offsets.some((offset) => isSite[beside - offset]))
          inside.add(beside);
    }
    return inside;
  }

  /** The nodes that must be closed to shut one in. */
  beside(node: number): Iterable<number> {
    const { puzzle, grid } = this.search;
    const sides = this.neighbours.subarray(SIDES * node, SIDES * (node + 1));
    return maySqueeze(puzzle.level)
      ? [...sides, ...cornersOf(grid).map((step) => node + step)]
      : sides;
  }

  /** Two trees take turns to reach their nearest terminal, and keep a wall's room from each other. */
  grow(terminals: readonly number[][]): Set<number>[] {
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
      for (const offset of this.towerRoom) isAvoidedBy[1 - side][node + offset] = 1;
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
    return trees.map((tree) => this.withGroundBeside(tree));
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
