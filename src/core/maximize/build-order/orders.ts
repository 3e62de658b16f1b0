// The ways to find an order: the best of all for a few towers, and good ones for more.

import { pointOf } from '../../model/geometry.ts';
import type { Route } from '../../route/route.ts';
import type { Steps } from '../../steps.ts';
import { type BuildSite, type BuildStep, worthOf } from './build-site.ts';

export const MOST_TOWERS_FOR_BEST_ORDER = 14;

/**
 * The best order of all. A route depends on which towers stand and not on their order, so it is
 * enough to measure each set of towers, and find for each the best one to have built last.
 */
export function* bestOrder(site: BuildSite): Steps<BuildStep[]> {
  const { towers } = site;
  const sets = 2 ** towers.length;
  const cellsWith = new Float64Array(sets);
  // In a Gray code, each set differs from the one before by a single tower.
  for (let turn = 1; turn < sets; turn++) {
    site.toggle(towers[31 - Math.clz32(turn & -turn)]);
    cellsWith[turn ^ (turn >> 1)] = yield* site.measure();
  }

  const worth = new Float64Array(sets).fill(-Infinity, 1);
  const builtLast = new Uint8Array(sets);
  for (let set = 1; set < sets; set++) {
    for (let at = 0; at < towers.length; at++) {
      if (!(set & (1 << at))) continue;
      const total = worth[set ^ (1 << at)] + worthOf(cellsWith[set]);
      if (total >= worth[set]) [worth[set], builtLast[set]] = [total, at];
    }
  }

  const steps: BuildStep[] = [];
  for (let set = sets - 1; set > 0; set ^= 1 << builtLast[set])
    steps.unshift({ tower: towers[builtLast[set]], cells: cellsWith[set] });
  return steps;
}

/**
 * The towers in the order that the final route passes them, and then those that it never touches.
 * The walker is held to ever more of that route, so its length grows about evenly.
 */
export function alongRoute(site: BuildSite, route: Route): number[] {
  const { width, height } = site.board.level;
  const passed = new Set<number>();
  const isSeen = new Uint8Array(width * height);
  for (const { path } of route.lanes) {
    for (const cell of path) {
      if (isSeen[cell]) continue;
      isSeen[cell] = 1;
      const [x, y] = [cell % width, Math.floor(cell / width)];
      for (let row = Math.max(0, y - 1); row <= Math.min(height - 1, y + 1); row++) {
        for (let column = Math.max(0, x - 1); column <= Math.min(width - 1, x + 1); column++) {
          const tower = site.towerAt(row * width + column);
          if (tower !== null) passed.add(tower);
        }
      }
    }
  }
  return [...passed, ...site.towers.filter((tower) => !passed.has(tower))];
}

// These stand in for a loss that is not known, and put a tower early among those to try.
const BESIDE_A_GAP = -2;
const UNTRIED = -1;

/**
 * Finds an order backward: from the finished maze, it takes away the tower that is missed least. Unlike
 * a greedy builder, this sees the worth of a long wall that gains nothing until its last gap is shut.
 * With too few searches to try every tower at each step, it tries those that were missed least before.
 */
export function* takeApart(site: BuildSite, steps: readonly BuildStep[]): Steps<BuildStep[]> {
  site.standOnly(steps);
  const standing = steps.map(({ tower }) => ({ tower, loss: UNTRIED })).reverse();
  const backward: BuildStep[] = [];
  for (let cells = yield* site.measure(); standing.length > 0;) {
    const tries = Math.max(1, Math.floor(site.searchesLeft / standing.length));
    let best = { at: 0, cells: -1 };
    for (const [at, entry] of standing.slice(0, tries).entries()) {
      site.toggle(entry.tower);
      const without = yield* site.measure();
      site.toggle(entry.tower);
      entry.loss = cells - without;
      if (without > best.cells) best = { at, cells: without };
    }
    const [{ tower }] = standing.splice(best.at, 1);
    site.toggle(tower);
    backward.push({ tower, cells });
    cells = best.cells;
    // Widening a gap seldom loses much, whatever the towers beside it were worth before it opened.
    for (const entry of standing)
      if (areBeside(site, entry.tower, tower)) entry.loss = BESIDE_A_GAP;
    standing.sort((a, b) => a.loss - b.loss);
  }
  return backward.reverse();
}

function areBeside({ board: { level, rules } }: BuildSite, a: number, b: number): boolean {
  const [[ax, ay], [bx, by]] = [pointOf(level, a), pointOf(level, b)];
  return Math.max(Math.abs(ax - bx), Math.abs(ay - by)) <= rules.footprint;
}

/** Moves one tower at a time to its best place in the order, until none gains or the searches run out. */
export function* sift(site: BuildSite, first: BuildStep[]): Steps<BuildStep[]> {
  const { length } = first;
  let steps = first;
  for (let from = 0, idle = 0; idle < length && site.searchesLeft >= length; idle++) {
    const moved =
      (yield* movedLater(site, steps, from)) ?? (yield* movedEarlier(site, steps, from));
    if (moved) [steps, idle] = [moved, -1];
    from = (from + 1) % length;
  }
  return steps;
}

/** The best order in which this step comes later, or null if none is better. */
function* movedLater(site: BuildSite, steps: BuildStep[], from: number): Steps<BuildStep[] | null> {
  site.standOnly(steps.slice(0, from));
  const passed: BuildStep[] = [];
  let best = { gain: 0, to: from };
  for (let to = from + 1, gain = 0; to < steps.length; to++) {
    site.toggle(steps[to].tower);
    const cells = yield* site.measure();
    passed.push({ tower: steps[to].tower, cells });
    gain += worthOf(cells) - worthOf(steps[to - 1].cells);
    if (gain > best.gain) best = { gain, to };
  }
  if (best.to === from) return null;
  const moved = { tower: steps[from].tower, cells: steps[best.to].cells };
  return steps.toSpliced(from, best.to - from + 1, ...passed.slice(0, best.to - from), moved);
}

/** The best order in which this step comes earlier, or null if none is better. */
function* movedEarlier(
  site: BuildSite,
  steps: BuildStep[],
  from: number,
): Steps<BuildStep[] | null> {
  site.standOnly(steps.slice(0, from + 1));
  const lengths = steps.map(({ cells }) => cells);
  let best = { gain: 0, to: from };
  for (let to = from - 1, gain = 0; to >= 0; to--) {
    site.toggle(steps[to].tower);
    lengths[to] = yield* site.measure();
    gain += worthOf(lengths[to]) - worthOf(steps[to].cells);
    if (gain > best.gain) best = { gain, to };
  }
  if (best.to === from) return null;
  return steps
    .toSpliced(from, 1)
    .toSpliced(best.to, 0, steps[from])
    .map(({ tower, cells }, at) => ({ tower, cells: at < best.to ? cells : lengths[at] }));
}
