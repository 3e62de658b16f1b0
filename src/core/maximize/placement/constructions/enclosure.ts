import { lanesOf, tilesIn } from '../../../model/level.ts';
import { tileOf } from '../../../model/tiles.ts';
import { type PlacementSearch } from '../placement-search.ts';
import { type TreeGrower } from './tree-grower.ts';

// These are judgements, and `npm run bench -- levels` shows a change.
/** Up to this share of the stops is left to fall on either side, since some cost more to reach than they gain. */
const MOST_LEFT_OUT = 0.25;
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
export function randomEnclosure(
  { puzzle: { level }, random }: PlacementSearch,
  grower: TreeGrower,
): Enclosure {
  const [lane] = lanesOf(level);
  const stops = [tileOf('start', lane.number), ...lane.targets].map((tile) => grower.nodesOf(tile));
  const [parity, leftOut] = [random.below(2), MOST_LEFT_OUT * random.fraction()];
  const terminals: number[][] = [[], []];
  stops
    .filter(() => random.fraction() >= leftOut)
    .forEach((nodes, at) => terminals[(at + parity) % 2].push(...nodes));
  // A teleport from one side to the other sends the walker through the door once more.
  for (const entrance of tilesIn(level).filter(({ kind }) => kind === 'entrance')) {
    if (random.fraction() >= TELEPORT_SHARE) continue;
    const ends = random.shuffle([entrance, tileOf('exit', entrance.number)]);
    ends.forEach((tile, side) => terminals[side].push(...grower.nodesOf(tile)));
  }

  const [inside] = grower.grow(terminals);
  const isInside = stops.map((nodes) => nodes.some((node) => inside.has(node)));
  const crossings = isInside.filter((each, at) => at > 0 && each !== isInside[at - 1]).length;
  return { walls: grower.wallsRound(inside), crossings };
}
