import { InputError } from '../errors.ts';
import { manhattan } from '../model/geometry.ts';
import { kindOf } from '../model/kind.ts';
import { withWallsAsRock } from '../model/level-edits.ts';
import { cellsOf, type Level, type Marker, tilesByCell } from '../model/level.ts';
import { emptyMaze, puzzleOf } from '../model/maze.ts';
import { budgetFaultIn, type Puzzle, withRules } from '../model/puzzle.ts';
import { GOAL_TILE, ROCK_TILE, type Tile, tileOf, TILES } from '../model/tiles.ts';
import type { Footprint } from '../model/towers.ts';
import { Random } from '../random.ts';
import { findRoute } from '../route/find-route.ts';
import { pathOf } from '../route/route.ts';
import { finish } from '../steps.ts';
import { towerNoun } from '../words.ts';

/** What a new challenge has in it. */
export interface ChallengeKind {
  readonly footprint: Footprint;
  readonly hasCheckpoints: boolean;
  readonly hasTeleports: boolean;
}

const PLAIN_CHALLENGE: ChallengeKind = {
  footprint: 1,
  hasCheckpoints: false,
  hasTeleports: false,
};

const ROCK_SHARE = 0.08;
const CELLS_PER_TOWER: Record<Footprint, number> = { 1: 10, 2: 16 };
/** Markers are at least this many moves apart, so that there is room to build between them. */
const LEAST_GAP = 4;

/** Fixes a puzzle's walls as rocks. Without a budget, the player gets one to suit the size. */
export function challengeOn(puzzle: Puzzle): Puzzle {
  const { walls, rules } = puzzle;
  const budget = rules.budget ?? Math.round(walls.length / CELLS_PER_TOWER[rules.footprint]);
  return {
    level: withWallsAsRock(puzzle),
    walls: new Uint8Array(walls.length),
    rules: { ...rules, budget, isImproving: false, isChallenge: true },
  };
}

/** A field with a few rocks, to be crossed from left to right. The same seed and kind give the same one. */
export function newChallenge(seed: number, kind = PLAIN_CHALLENGE): Puzzle {
  for (const random = new Random(seed); ;) {
    const field = rockyField(random, kind.footprint);
    const challenge = withStops(field, stopsFor(kind, random), random);
    if (challenge && isWorthPlaying(challenge)) return challenge;
  }
}

function rockyField(random: Random, footprint: Footprint): Puzzle {
  const [width, height] = [12 + random.below(6), 7 + random.below(4)];
  const [start, goal] = [random.below(height) * width, (random.below(height) + 1) * width - 1];
  // A large tower needs more free ground round it.
  const share = ROCK_SHARE / footprint;
  const rocks = emptyMaze(width, height).walls.map(() => Number(random.fraction() < share));
  rocks[start] = rocks[goal] = 0;
  return challengeOn(puzzleOf({ width, height, walls: rocks, start, goal }, { footprint }));
}

function stopsFor({ hasCheckpoints, hasTeleports }: ChallengeKind, random: Random): Tile[] {
  const checkpoints = hasCheckpoints ? 1 + random.below(3) : 0;
  return [
    ...Array.from({ length: checkpoints }, (_, at) => tileOf('checkpoint', at + 1)),
    ...(hasTeleports ? [tileOf('entrance'), tileOf('exit')] : []),
  ];
}

/** Puts each stop on open ground, away from all other markers. Null if there is no room for one. */
function withStops(field: Puzzle, stops: readonly Tile[], random: Random): Puzzle | null {
  if (stops.length === 0) return field;
  const { level } = field;
  const tiles = tilesByCell(level);
  const markers: Marker[] = [...level.markers];
  for (const { id } of stops) {
    const free = [...tiles.keys()].filter(
      (cell) =>
        TILES[tiles[cell]].isBuildable &&
        markers.every((marker) => manhattan(level, cell, marker.cell) >= LEAST_GAP),
    );
    if (free.length === 0) return null;
    markers.push({ cell: random.pick(free), tile: id });
  }
  markers.sort((a, b) => a.cell - b.cell);
  return withRules(
    { ...field, level: { ...level, markers, tieBreak: 'clockwise' } },
    { breaks: 0 },
  );
}

/** It must have a route. A teleport must be a trap that the player has yet to spring, and that pays. */
function isWorthPlaying(challenge: Puzzle): boolean {
  const { level } = challenge;
  const route = finish(findRoute(challenge, 0));
  const entrance = cellsOf(level, tileOf('entrance')).at(0);
  if (!route || entrance === undefined) return route !== null;
  const [exit] = cellsOf(level, tileOf('exit'));
  const setback = movesToGoal(level, exit) - movesToGoal(level, entrance);
  return !pathOf(route).includes(entrance) && Number.isFinite(setback) && setback > LEAST_GAP;
}

/** The moves from a cell straight to the goal, round the rocks. Infinity if they cut it off. */
function movesToGoal(level: Level, start: number): number {
  const { width, height } = level;
  const walls = tilesByCell(level).map((tile) => Number(tile === ROCK_TILE.id));
  const [goal] = cellsOf(level, GOAL_TILE);
  return finish(findRoute(puzzleOf({ width, height, walls, start, goal }), 0))?.moves ?? Infinity;
}

/** Why the walls of a challenge are no fair attempt at it, or null if they are one. */
export function illegalMoveIn(attempt: Puzzle): string | null {
  const fault = budgetFaultIn(attempt);
  if (fault || finish(findRoute(attempt, 0))) return fault;
  // On a level, taking a wall away can seal the route too, by opening the way to a teleport.
  return kindOf(attempt).isClassic
    ? `That ${towerNoun(attempt.rules.footprint)} would seal the route: the goal must stay within reach.`
    : 'That would seal the route: every walker must be able to finish.';
}

/** A reader checks walls against their budget, but it takes a search to see that they seal the route. */
export function checkRouteLeft(puzzle: Puzzle, isResult: boolean): void {
  if (!(isResult || puzzle.rules.isChallenge) || finish(findRoute(puzzle, 0))) return;
  throw new InputError(
    `This ${isResult ? 'result' : 'challenge'} breaks its own rules. Its walls seal the route.`,
  );
}
