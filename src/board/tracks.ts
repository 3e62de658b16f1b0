// Where each stretch of a level's route runs inside its cells, so that those that share a corridor lie side by side.
import { type Level } from '../core/model/level.ts';
import { type Route } from '../core/route/route.ts';
import { legsOf, type Stretch, stretchesOf, type WalkedLeg } from '../core/route/stretches.ts';

/** In cells: the most between two tracks, and the room that all of them share. */
const WIDEST_PITCH = 0.26;
const ROOM = 0.9;

export interface Track extends Stretch {
  /** From the middle of a cell to the walker's right, in cells. */
  readonly offset: number;
}

export interface TrackLayout {
  readonly level: Level;
  readonly legs: readonly WalkedLeg[];
  readonly tracks: readonly Track[];
  /** From one track to the next, in cells. */
  readonly pitch: number;
}

const knownLayouts = new WeakMap<Route, TrackLayout>();

/**
 * Walkers keep to the right, so the two directions never meet. Each stretch takes the innermost
 * track that is free for its whole length, and one that shares no step stays in the middle.
 */
export function trackLayoutOf(level: Level, route: Route): TrackLayout {
  const known = knownLayouts.get(route);
  if (known?.level === level) return known;
  const stretches = stretchesOf(level, route);
  const stepOf = (from: number, to: number): number => from * level.width * level.height + to;
  const users = new Map<number, number[]>();
  const isShared = stretches.map(() => false);
  const ranks: number[] = [];
  stretches.forEach(({ cells }, stretch) => {
    const taken = new Set<number>();
    for (let at = 1; at < cells.length; at++) {
      const along = users.get(stepOf(cells[at - 1], cells[at])) ?? [];
      const against = users.get(stepOf(cells[at], cells[at - 1])) ?? [];
      for (const other of along) taken.add(ranks[other]);
      for (const other of [...along, ...against]) isShared[other] = isShared[stretch] = true;
      users.set(stepOf(cells[at - 1], cells[at]), [...along, stretch]);
    }
    let rank = 0;
    while (taken.has(rank)) rank++;
    ranks.push(rank);
  });
  const pitch = Math.min(WIDEST_PITCH, ROOM / (2 * (Math.max(0, ...ranks) + 1)));
  const tracks = stretches.map((stretch, at) => ({
    ...stretch,
    offset: isShared[at] ? (ranks[at] + 0.5) * pitch : 0,
  }));
  const layout = { level, legs: legsOf(level, route), tracks, pitch };
  knownLayouts.set(route, layout);
  return layout;
}
