import { type Steps } from '../../steps.ts';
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
